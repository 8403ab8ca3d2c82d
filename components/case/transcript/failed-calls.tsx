'use client';

import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Heading } from '@/components/ui/heading';
import { Note } from '@/components/ui/note';
import { asWritten } from '@/lib/cases/transcript/read-tool-use';
import { groupBy } from '@/lib/core/group-by';
import type { Json } from '@/lib/core/json';
import { count } from '@/lib/core/words';
import { LongText } from '../long-text';
import { useCase } from '../use-case';
import { MessageLink } from './message-link';
import { failedUses, nameOf, type ToolUse, type Turn, workedBefore } from './transcript-turns';

const MOST_SHOWN = 3;

/** The failures in a transcript, where the agent has reported none as an attempt. */
export function FailedCalls({ caseKey, turns }: { caseKey: string; turns: Turn[] }): ReactNode {
  const attempts = useCase(caseKey).data?.attempts;
  const failed = failedUses(turns).reverse();
  if (failed.length === 0 || !attempts || attempts.some(({ outcome }) => outcome === 'failed'))
    return null;

  const alike = groupBy(failed, failureKey);
  const worked = new Map(
    failed
      .slice(0, 1)
      .flatMap((use) => workedBefore(turns, use))
      .map((use) => [nameOf(use), use]),
  );
  const aside =
    alike.length > MOST_SHOWN && `The latest of ${failed.length.toLocaleString('en-US')}`;
  return (
    <section aria-label="Tool calls that failed" className="mb-5">
      <Heading aside={aside}>Tool calls that failed</Heading>
      <ul className="flex flex-col gap-1">
        {alike.slice(0, MOST_SHOWN).map(([latest, ...earlier]) => (
          <li key={failureKey(latest)}>
            <Note tone="danger" icon={TriangleAlert}>
              <MessageLink
                caseKey={caseKey}
                messageId={latest.resultMessageId ?? ''}
                className="link font-medium"
              >
                <code>{nameOf(latest)}</code> failed
                {earlier.length > 0 && ` ${count(earlier.length + 1, 'time')}`}
              </MessageLink>{' '}
              <span className="text-ink-2">
                <LongText text={inWords(asWritten(latest.result?.content ?? ''))} most={160} />
              </span>
            </Note>
          </li>
        ))}
      </ul>
      {worked.size > 0 && (
        <p className="mt-1.5 flex flex-wrap gap-x-2">
          <b>Went through before that:</b>
          {[...worked].map(([name, { resultMessageId = '' }]) => (
            <MessageLink key={name} caseKey={caseKey} messageId={resultMessageId} className="link">
              <code>{name}</code>
            </MessageLink>
          ))}
        </p>
      )}
    </section>
  );
}

function failureKey(use: ToolUse): string {
  return `${nameOf(use)}\n${use.result?.content}`;
}

function inWords(value: Json): string {
  if (typeof value !== 'object') return typeof value === 'boolean' ? '' : String(value).trim();
  return Object.values(value ?? {})
    .map(inWords)
    .filter(Boolean)
    .join(' · ');
}
