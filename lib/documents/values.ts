export const verdicts = ['correct', 'corrected', 'missed', 'invented', 'unreadable'] as const;
export type Verdict = (typeof verdicts)[number];

export type Score = 'right' | 'wrong' | 'unknown';

/** In place of a segment, for figures on whole documents. No field has an empty name. */
export const WHOLE_DOCUMENT = '';

/** `items[3].amount` belongs to `items[].amount`. */
export function segmentOf(name: string): string {
  return name.replaceAll(/\[\d+\]/g, '[]');
}

/** Equal after trimming and collapsing white space. No value is the same as an empty one. */
export function sameValue(one: string | null, other: string | null): boolean {
  const plain = (value: string | null): string => (value ?? '').trim().replaceAll(/\s+/g, ' ');
  return plain(one) === plain(other);
}

interface Judged {
  value: string | null;
  verdict: Verdict;
  correction: string | null;
}

export function scoreOf({ value, verdict, correction }: Judged): Score {
  switch (verdict) {
    case 'correct':
      return 'right';
    case 'corrected':
      return sameValue(value, correction) ? 'right' : 'wrong';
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
