import { compareReviews, type Extracted } from '@/lib/agreement/compare-reviews';
import type { Context } from '@/lib/core/operation';
import type { Prisma } from '@/lib/db/client';
import { idAndName } from '@/lib/db/selections';
import { asGiven } from '../judge-fields';
import type { GivenVerdict } from '../schema';
import type { Outcome } from '../standing';

/** What one person said of a document. */
export interface Opinion extends Omit<Outcome, 'fields'> {
  verdicts: GivenVerdict[];
}

export interface Submitted extends Opinion {
  by: { id: string; name: string } | null;
}

export interface Disagreement {
  /** The names of the disputed fields. */
  fields: string[];
  /** Whether there is anything to settle, which may also be the type or a rejection. */
  exists: boolean;
}

export function opinionOf({ fields, ...whole }: Outcome): Opinion {
  return { ...whole, verdicts: asGiven(fields) };
}

export function disagreementOf(document: Extracted, first: Opinion, second: Opinion): Disagreement {
  const fields = compareReviews(document, first.verdicts, second.verdicts)
    .filter(({ agree }) => !agree)
    .map(({ name }) => name);
  // The first may have rejected a repeat, which the second reviewer is never shown.
  const differOnWhole =
    first.rejection === null &&
    (second.rejection !== null || first.correctedType !== second.correctedType);
  return { fields, exists: fields.length > 0 || differOnWhole };
}

const asked = {
  /** The sample's own blind review, before any follow-up or amendment. */
  blind: { where: { revision: { not: null } }, orderBy: { revision: 'asc' } },
  standing: { where: { revision: { not: null } }, orderBy: { revision: 'desc' } },
  second: { where: { kind: 'second' } },
} satisfies Record<string, Prisma.ReviewFindFirstArgs>;

/** One of a document's submitted reviews, if it has that one. */
export async function findSubmitted(
  { db }: Context,
  documentId: string,
  which: keyof typeof asked,
): Promise<Submitted | null> {
  const review = await db.review.findFirst({
    ...asked[which],
    where: { ...asked[which].where, documentId, status: 'submitted' },
    include: { verdicts: true, holder: idAndName },
  });
  if (!review) return null;

  const { holder: by, correctedType, rejection } = review;
  const verdicts = asGiven(review.verdicts.map((each) => ({ ...each, correction: each.value })));
  return { by, correctedType, rejection, verdicts };
}
