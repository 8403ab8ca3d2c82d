'use client';

import { Fragment, type ReactNode, use } from 'react';
import { ErrorNote } from '@/components/ui/error-note';
import { Voice } from '@/components/ui/voice';
import { type CheckedValue, MOST_CHECKED } from '@/lib/cases/values/schema';
import { MessageLink } from '../transcript/message-link';
import { describeFound } from './describe-found';
import { distinctValues } from './distinct-values';
import { CheckContext, NotFoundMark, useIsChecking } from './summary-check';

const MOST_NAMED = 8;

interface Props {
  proposalId?: string;
  /** For within a box that already says "Server checked". */
  bare?: boolean;
}

/** Says what the server found of the values in the summaries, and in one proposal. */
export function CheckNote({ proposalId, bare = false }: Props): ReactNode {
  const context = use(CheckContext);
  const isChecking = useIsChecking(proposalId);
  if (!context) return null;
  const { data, error, refetch } = context.query;
  if (error) {
    return <ErrorNote error={`The summary was not checked. ${error.message}`} onRetry={refetch} />;
  }

  const checked = data
    ? [...data.summaries, ...data.proposals.filter(({ id }) => id === proposalId)]
    : [];
  const values = distinctValues(checked.flatMap(({ values }): CheckedValue[] => values));
  if (values.length === 0 && !bare) return null;

  const missing = values.filter(({ found }) => !found);
  const isCut = checked.some(({ values }) => values.length === MOST_CHECKED);
  return (
    <section
      aria-label="Summary check"
      // Two lines are kept free, so that the usual answer does not move the buttons below.
      className={bare ? 'mt-1 min-h-[2lh]' : 'rounded-md bg-fill px-3 py-1.5 wrap-anywhere'}
    >
      {!bare && <Voice of="server" />}
      {bare && isChecking ? (
        <p className="text-ink-2">Checking amounts and identifiers…</p>
      ) : (
        <>
          {values.length === 0 && <p>No amounts or identifiers to check.</p>}
          {missing.length > 0 && <Missing caseKey={context.caseKey} values={missing} />}
          {missing.length < values.length && <p>{describeFound(values)}</p>}
          {isCut && <p>Only the first {MOST_CHECKED} were checked.</p>}
        </>
      )}
    </section>
  );
}

function Missing({ caseKey, values }: { caseKey: string; values: CheckedValue[] }): ReactNode {
  return (
    <p>
      In no fact, customer message or tool result:{' '}
      {values.slice(0, MOST_NAMED).map(({ text, seenIn, messageId }, index) => (
        <Fragment key={text}>
          {index > 0 && ', '}
          <NotFoundMark>{text}</NotFoundMark>
          {messageId && (
            <>
              {' '}
              <MessageLink caseKey={caseKey} messageId={messageId} value={text}>
                ({seenIn === 'instructions' ? 'in the system prompt' : 'only the agent said it'})
              </MessageLink>
            </>
          )}
        </Fragment>
      ))}
      {values.length > MOST_NAMED && ` and ${values.length - MOST_NAMED} more`}.
    </p>
  );
}
