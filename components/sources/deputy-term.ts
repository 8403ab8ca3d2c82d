import type { Domain } from '@/lib/sources/domain-schema';

/** Each end is an instant as it is stored or, once it is changed, a date as it was typed. */
export type Term = Pick<Domain['members'][number], 'from' | 'until'>;

export function firstDay({ from }: Term): string {
  return from?.split('T')[0] ?? '';
}

/** A stored term ends at the first instant that it no longer covers. */
export function lastDay({ until }: Term): string {
  if (!until?.includes('T')) return until ?? '';
  return new Date(Date.parse(until) - 1).toISOString().slice(0, 10);
}

export function describeTerm(term: Term): string {
  return [term.from && `from ${firstDay(term)}`, term.until && `through ${lastDay(term)}`]
    .filter(Boolean)
    .join(' ');
}
