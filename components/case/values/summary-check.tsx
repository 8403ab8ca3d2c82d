'use client';

import type { UseQueryResult } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import { createContext, Fragment, type ReactNode, use } from 'react';
import { State } from '@/components/ui/state';
import type { SummaryCheck } from '@/lib/cases/values/schema';
import { api } from '@/lib/client/api';
import type { Escalation } from '@/lib/escalations/schema';
import { useCase } from '../use-case';
import { useReading } from './use-reading';

export const CheckContext = createContext<{
  caseKey: string;
  query: UseQueryResult<SummaryCheck>;
} | null>(null);

/** Asks the server to check an escalation, for the marks and the note within. */
export function SummaryCheckProvider({
  escalation,
  children,
}: {
  escalation: Escalation;
  children: ReactNode;
}): ReactNode {
  const { id, case: caseKey, handoffs, proposals } = escalation;
  const { data: file, isPending } = useCase(caseKey);
  const factVersions = file?.facts.reduce((sum, { version }) => sum + version, 0) ?? 0;
  const sizes = [file?.messageCount ?? 0, factVersions, handoffs.length, proposals.length];
  // Approving waits for the check, so it goes ahead even where the case could not be read.
  const basis = isPending ? undefined : sizes;
  const query = useReading(`check ${id}`, basis, (signal) =>
    api('GET /escalations/{id}/check', { params: { id } }, { signal }),
  );
  return <CheckContext value={{ caseKey, query }}>{children}</CheckContext>;
}

/** True until the check of this proposal has answered or failed. */
export function useIsChecking(proposalId: string | undefined): boolean {
  const query = use(CheckContext)?.query;
  if (!query) return false;
  const isCovered = query.data?.proposals.some(({ id }) => id === proposalId);
  return query.isPending || (query.isPlaceholderData && !isCovered);
}

export function NotFoundMark({ children }: { children: ReactNode }): ReactNode {
  return (
    <mark
      title="In no fact, customer message or tool result"
      className="rounded-sm bg-warn-tint text-warn underline decoration-wavy decoration-1 underline-offset-3"
    >
      {children}
    </mark>
  );
}

/** A summary, with each value marked that was not found. */
export function CheckedSummary({ summary }: { summary: string }): ReactNode {
  const checked = use(CheckContext)?.query.data?.summaries.find((each) => each.summary === summary);
  const missing = checked?.values.filter(({ found }) => !found) ?? [];
  const ends = [0, ...missing.map(({ start, text }) => start + text.length)];
  return (
    <>
      {missing.map(({ start, text }, index) => (
        <Fragment key={start}>
          {summary.slice(ends[index], start)}
          <NotFoundMark>{text}</NotFoundMark>
        </Fragment>
      ))}
      {summary.slice(ends.at(-1))}
    </>
  );
}

interface ParamProps {
  proposal: Escalation['proposals'][number];
  name: string;
}

/** Stands under a parameter that holds a value which was not found. */
export function ParamCheck({
  proposal: { id, params, proposedParams },
  name,
}: ParamProps): ReactNode {
  const checked = use(CheckContext)?.query.data?.proposals.find((each) => each.id === id);
  const isAgents = JSON.stringify(params[name]) === JSON.stringify(proposedParams[name]);
  if (!isAgents || !checked?.values.some(({ param, found }) => param === name && !found))
    return null;
  return (
    <State tone="warn" icon={SearchX} className="flex">
      Not found in the case
    </State>
  );
}
