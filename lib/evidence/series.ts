import { groupBy } from '@/lib/core/group-by';
import type { Claim } from './claim-schema';
import { standingFinder } from './findings';
import { measureOf } from './rules/disputes';
import { bestFirst } from './rules/grades';
import { byTime, overlaps } from './rules/period';
import type { Evidence } from './schema';

export interface Point {
  /** The claims about exactly this period, best grade first. */
  claims: [Claim, ...Claim[]];
  contested: boolean;
}

/** One topic in one unit, earliest period first. */
export type Series = [Point, ...Point[]];

/** Wherever values are about periods that do not overlap. What was ruled against is left out. */
export function seriesIn({ claims, conflicts }: Evidence): Series[] {
  const standingOf = standingFinder(conflicts);
  const dated = claims
    .filter(({ value, covers }) => value !== null && covers.basis !== 'undated')
    .filter((claim) => standingOf(claim) !== 'set_aside')
    .sort((a, b) => byTime(a.covers, b.covers) || bestFirst(a, b));

  return groupBy(dated, measureOf).flatMap((measured): Series[] => {
    const [first, ...later] = groupBy(measured, ({ covers }) => `${covers.from} ${covers.to}`).map(
      (group) => ({
        claims: group,
        contested: group.some((claim) => standingOf(claim) === 'contested'),
      }),
    );
    // If any two periods are apart, one is apart from the period that starts last.
    const last = later.at(-1)?.claims[0];
    const isSpread = last && measured.some(({ covers }) => !overlaps(covers, last.covers));
    return first && isSpread ? [[first, ...later]] : [];
  });
}
