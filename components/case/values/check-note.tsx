'use client';

import { type ReactNode, use } from 'react';
import { ErrorNote } from '@/components/ui/error-note';
import { Voice } from '@/components/ui/voice';
import { type CheckedValue, MOST_CHECKED } from '@/lib/cases/values/schema';
import { MessageLink } from '../transcript/message-link';
import { CheckContext, NotFoundMark } from './summary-check';

const MOST_NAMED = 8;
const and = new Intl.ListFormat('en-GB');

/** Says what the server found of the values in the summaries, and in one proposal. */
export function CheckNote({ proposalId }: { proposalId?: string }): ReactNode {
  const context = use(CheckContext);
  if (!context) return null;
  const { data, error, refetch } = context.query;
  if (error)
    return <ErrorNote error={`The summary was not checked. ${error.message}`} onRetry={refetch} />;
  if (!data) return null;

  const checked = [...data.summaries, ...data.proposals.filter(({ id }) => id === proposalId)];
  const values = [
    ...new Map(
      checked
        .flatMap(({ values }): CheckedValue[] => values)
        .map((each) => [`${each.text} ${each.found}`, each]),
    ).values(),
  ];
  if (values.length === 0) return null;

  const missing = values.filter(({ found }) => !found);
  const found = values.filter(({ found }) => found).map(({ text }) => text);
  const named =
    found.length > 3
      ? `${missing.length > 0 ? 'The other' : 'All'} ${found.length} amounts and identifiers`
      : and.format(found);

  return (
    <section
      aria-label="Summary check"
      className="flex flex-wrap gap-x-3 rounded-md bg-fill px-3 py-1.5 text-xs leading-5 wrap-anywhere"
    >
      <Voice of="server" />
      <div className="min-w-56 flex-1">
        {missing.slice(0, MOST_NAMED).map((value) => (
          <Missing key={value.text} caseKey={context.caseKey} value={value} />
        ))}
        {missing.length > MOST_NAMED && <p>Nor are {missing.length - MOST_NAMED} more.</p>}
        {found.length > 0 && (
          <p className="text-ink-2">
            {named} {found.length === 1 ? 'is' : 'are'} in the facts, the customer’s messages or the
            tool results.
          </p>
        )}
        {checked.some(({ values }) => values.length === MOST_CHECKED) && (
          <p className="text-ink-2">Only the first {MOST_CHECKED} values were checked.</p>
        )}
      </div>
    </section>
  );
}

function Missing({ caseKey, value }: { caseKey: string; value: CheckedValue }): ReactNode {
  const { text, seenIn, messageId } = value;
  return (
    <p>
      <NotFoundMark>{text}</NotFoundMark> is in no fact, customer message or tool result.{' '}
      {messageId && (
        <MessageLink caseKey={caseKey} messageId={messageId} value={text}>
          {seenIn === 'instructions'
            ? 'It is in the agent’s instructions.'
            : 'Only the agent said it.'}
        </MessageLink>
      )}
    </p>
  );
}
