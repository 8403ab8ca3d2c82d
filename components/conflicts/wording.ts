import { humanize } from '@/lib/core/words';
import { sharedSpan } from '@/lib/evidence/rules/period';
import type { Conflict } from '@/lib/evidence/schema';
import { nameJudges, printSpan } from '@/lib/evidence/words';

/** A topic is an agent's label, so the question quotes it and does not bend it into a sentence. */
export function headline({ topic, claims, flag, status }: Conflict): string {
  const span = sharedSpan(claims.map(({ covers }) => covers));
  const subject = flag || span.basis === 'undated' ? topic : `${topic}, ${printSpan(span)}`;
  return status === 'open' ? `${subject}: which claim stands?` : subject;
}

export function explanation({ flag, suggested, status, mine }: Conflict): string {
  const found = flag
    ? 'These claims were flagged as disagreeing.'
    : 'These claims are about the same period, and disagree.';
  if (status === 'ruled') return `${found} Every one stays on record.`;

  const grades = suggested
    ? 'The grades, given by agents, suggest one.'
    : 'Their grades tie, so none is suggested.';
  return `${found} ${grades} Only ${mine ? 'your' : 'a'} ruling settles it.`;
}

export function ownership({ domains, waitsFor, mine, status }: Conflict): string {
  const named = domains.map(humanize).join(', ') || 'No domain';
  if (status === 'ruled') return named;

  const [judge, ...others] = waitsFor;
  if (!judge || others.length > 0) return `With ${nameJudges(waitsFor)}`;
  const domain = judge.domain && humanize(judge.domain);
  if (judge.owner) return `${domain} · ${mine ? 'yours to rule on' : `with ${judge.ownerName}`}`;

  const why = domain ? `${domain} has no owner` : `${named} is not a declared domain`;
  return `${domains.length > 0 ? why : named} · with the supervisors`;
}

/** Whether it is open because its ruling was withdrawn, and not because of new evidence. */
export function wasWithdrawn({ rulings, openedAt }: Conflict): boolean {
  return rulings.some(({ withdrawal }) => withdrawal?.at === openedAt);
}
