import { type KindRule, meanTheSame } from './document-types/kinds/meaning';

export const verdicts = ['correct', 'corrected', 'missed', 'invented', 'unreadable'] as const;
export type Verdict = (typeof verdicts)[number];

export type Score = 'right' | 'wrong' | 'unknown';

/** In place of a segment, for figures on whole documents. No field has an empty name. */
export const WHOLE_DOCUMENT = '';

/** `items[3].amount` belongs to `items[].amount`. */
export function segmentOf(name: string): string {
  return name.replaceAll(/\[\d+\]/g, '[]');
}

/**
 * Equal after trimming and collapsing white space, or the same amount or day where the rule
 * declares money, a number or a date. No value is the same as an empty one.
 */
export function sameValue(one: string | null, other: string | null, rule?: KindRule): boolean {
  const plain = (value: string | null): string => (value ?? '').trim().replaceAll(/\s+/g, ' ');
  if (plain(one) === plain(other)) return true;
  return rule !== undefined && meanTheSame(plain(one), plain(other), rule);
}

export function scoreAgainstTruth(value: string | null, truth: string, rule?: KindRule): Score {
  return sameValue(value, truth, rule) ? 'right' : 'wrong';
}

interface Judged {
  value: string | null;
  verdict: Verdict;
  correction: string | null;
}

export function scoreOf({ value, verdict, correction }: Judged, rule?: KindRule): Score {
  switch (verdict) {
    case 'correct':
      return 'right';
    case 'corrected':
      return sameValue(value, correction, rule) ? 'right' : 'wrong';
    case 'missed':
    case 'invented':
      return 'wrong';
    case 'unreadable':
      return 'unknown';
  }
}

/** What goes downstream. A field that nobody checked keeps the machine's value. */
export function finalValueOf(
  field: Omit<Judged, 'verdict'> & { verdict: Verdict | null },
): string | null {
  return field.verdict === null || field.verdict === 'correct' ? field.value : field.correction;
}
