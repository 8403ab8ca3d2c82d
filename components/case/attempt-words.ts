import type { Attempt } from '@/lib/cases/schema';
import type { Json } from '@/lib/core/json';
import { humanize } from '@/lib/core/words';

export function isNothing(value: Json): boolean {
  if (typeof value === 'string') return value.trim() === '';
  return value === null || (typeof value === 'object' && Object.keys(value).length === 0);
}

/** A failure is a code such as "rate_limited", or a sentence of the agent's own. */
function causeOf({ failure }: Pick<Attempt, 'failure'>): string | null {
  return (
    failure &&
    (/^[a-z]+(_[a-z]+)*$/i.test(failure) ? humanize(failure) : failure.replace(/\.$/, ''))
  );
}

/** What an attempt came to, where its result does not say so. */
export function verdictOn(attempt: Pick<Attempt, 'outcome' | 'failure' | 'result'>): string | null {
  const cause = causeOf(attempt);
  if (attempt.outcome === 'failed') return `${cause ?? 'It failed'}, so the answer is not known`;
  if (attempt.outcome === 'empty' && cause) return `${cause}, so there may be more than it found`;
  if (cause || !isNothing(attempt.result)) return cause;

  if (attempt.outcome === 'empty') return 'The look-up worked and found nothing';
  return attempt.outcome === 'ok'
    ? 'It worked. The agent reported no result'
    : 'Only part of the answer came back. The agent did not say which';
}
