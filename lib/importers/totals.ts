import { count } from '@/lib/core/words';
import type { Outcome } from './outcome';

export const noTotals = {
  review: 0,
  accepted: 0,
  validation: 0,
  duplicate: 0,
  refused: 0,
  warnings: 0,
  /** Documents that got their page. */
  pages: 0,
};
export type Totals = typeof noTotals;

export function addTo(totals: Totals, outcome: Outcome): void {
  if (outcome.kind === 'document') {
    const { duplicate, route } = outcome.imported;
    totals[duplicate ? 'duplicate' : route] += 1;
  }
  if (outcome.kind === 'refused') totals.refused += 1;
  if (outcome.kind === 'warning') totals.warnings += 1;
  if (outcome.kind === 'page') totals.pages += 1;
}

export function documentsIn({ review, accepted, validation, duplicate }: Totals): number {
  return review + accepted + validation + duplicate;
}

/** "2 documents to review, 1 document refused". */
export function describeTotals(totals: Totals): string {
  const parts = [
    [totals.review, 'to review'],
    [totals.accepted, 'accepted'],
    [totals.validation, 'for validation'],
    [totals.duplicate, 'there already'],
    [totals.refused, 'refused'],
  ] as const;
  return parts
    .filter(([total]) => total > 0)
    .map(([total, words]) => `${count(total, 'document')} ${words}`)
    .join(', ');
}

/** A measure of progress, against the same of a preview. */
export function stepsIn(totals: Totals): number {
  return documentsIn(totals) + totals.refused + totals.pages;
}
