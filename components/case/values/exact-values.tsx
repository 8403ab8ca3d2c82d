'use client';

import { type ReactNode, useState } from 'react';
import { Input } from '@/components/ui/input';
import { PanelBox, PanelSection } from '@/components/ui/panel';
import { QueryState } from '@/components/ui/query-state';
import { SkeletonLines } from '@/components/ui/skeleton';
import type { ExactValue, ExactValues as Values } from '@/lib/cases/values/schema';
import { api } from '@/lib/client/api';
import { useCan } from '@/lib/client/me';
import { count } from '@/lib/core/words';
import { FactDialog } from '../facts/fact-dialog';
import { useCase } from '../use-case';
import { isPinned, toPin } from './pin';
import { useReading } from './use-reading';
import { ValueRow } from './value-row';

const FEWEST_WORTH_A_FILTER = 12;

/** What the agent's tools returned, for a handoff that came with only a summary. */
export function ExactValues({ caseKey }: { caseKey: string }): ReactNode {
  const file = useCase(caseKey).data;
  const canRecord = useCan('cases.record');
  const [pinning, setPinning] = useState<ExactValue>();
  const basis = file?.messageCount
    ? [file.messageCount, file.conversation.escalationId ?? '']
    : undefined;
  const query = useReading(`values ${caseKey}`, basis, (signal) =>
    api('GET /cases/{key}/values', { params: { key: caseKey } }, { signal }),
  );
  const isEmpty = query.data?.leading.length === 0 && query.data.others.length === 0;
  if (!file || !basis || isEmpty) return null;

  const row = (value: ExactValue, index: number): ReactNode => (
    <ValueRow
      key={index}
      caseKey={caseKey}
      value={value}
      isPinned={isPinned(value, file.facts)}
      onPin={canRecord ? setPinning : undefined}
    />
  );

  return (
    <PanelSection title="Exact values" aside="From tool results">
      <QueryState query={query} skeleton={<SkeletonLines lines={3} />}>
        {(values) => <ValueLists values={values} row={row} />}
      </QueryState>
      {pinning && (
        <FactDialog
          caseKey={caseKey}
          issues={file.issues}
          pin={toPin(pinning, file.facts)}
          onClose={() => setPinning(undefined)}
        />
      )}
    </PanelSection>
  );
}

interface ListsProps {
  values: Values;
  row: (value: ExactValue, index: number) => ReactNode;
}

function ValueLists({ values: { leading, others, complete }, row }: ListsProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const [filter, setFilter] = useState('');
  const matching = others.filter(({ label, value, of }) =>
    `${label} ${value} ${of ?? ''}`.toLowerCase().includes(filter.trim().toLowerCase()),
  );

  return (
    <>
      {leading.length > 0 && (
        <PanelBox>
          <ul>{leading.map(row)}</ul>
        </PanelBox>
      )}
      {others.length > 0 && (
        <button
          aria-expanded={isOpen}
          className="meta link mt-2 max-md:min-h-11"
          onClick={() => setOpen(!isOpen)}
        >
          {isOpen ? 'Hide' : 'Show'}{' '}
          {count(others.length, leading.length > 0 ? 'other value' : 'value')}
        </button>
      )}
      {isOpen && others.length > 0 && (
        <>
          {(others.length >= FEWEST_WORTH_A_FILTER || filter) && (
            <Input
              type="search"
              aria-label="Filter the values"
              placeholder="Filter"
              className="mt-2"
              value={filter}
              onChange={(event) => setFilter(event.target.value)}
            />
          )}
          <PanelBox>
            <ul>{matching.map(row)}</ul>
            {matching.length === 0 && <p className="meta">None matches.</p>}
          </PanelBox>
          {!complete && <p className="meta mt-1">Older results in the transcript may hold more.</p>}
        </>
      )}
    </>
  );
}
