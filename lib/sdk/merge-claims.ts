import { z } from 'zod';
import { canonicalDigest } from '@/lib/core/digest';
import { groupBy } from '@/lib/core/group-by';
import { newClaim, type NewClaim as ReadClaim } from '@/lib/evidence/claim-schema';
import { findDisputes, identityOf, positionOf } from '@/lib/evidence/rules/disputes';
import { bestFirst, suggest } from '@/lib/evidence/rules/grades';
import type { NewClaim } from './inputs';
import { readArgument } from './read-argument';

/** In the words of its best-graded source. */
export interface MergedClaim extends ReadClaim {
  /** Every claim that says the same, best grade first, each with its own source and wording. */
  sources: ReadClaim[];
}

export interface ClaimConflict {
  topic: string;
  claims: MergedClaim[];
  /** The best-graded, or null for a tie. Only a person's ruling settles it. */
  suggested: MergedClaim | null;
}

/** What the desk would make of these claims, by the same code and without a request. */
export function mergeClaims(given: readonly NewClaim[]): {
  claims: MergedClaim[];
  conflicts: ClaimConflict[];
} {
  const distinct = groupBy(readArgument(z.array(newClaim), given), canonicalDigest).map(
    ([first]) => first,
  );
  const claims = groupBy(distinct, identityOf).map((alike) => {
    const sources = alike.toSorted(bestFirst);
    return { ...alike[0], ...sources[0], topic: alike[0].topic, sources };
  });
  const conflicts = [...findDisputes(claims)].map((disputed) => ({
    topic: disputed[0]?.topic ?? '',
    claims: disputed,
    suggested: suggest(groupBy(disputed, positionOf)),
  }));
  return { claims, conflicts };
}
