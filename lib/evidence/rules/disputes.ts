import { groupBy } from '@/lib/core/group-by';
import { type ClaimValue, tidy, topicKey, valueKey } from './compare';
import { byTime, type Dated, endOf, overlaps, spanOf, startOf } from './period';
import { quantityOf, unitKey } from './units';

/** As much of a claim as it takes to compare it with another. */
export interface Comparable extends Dated {
  topic: string;
  statement: string | null;
  value: ClaimValue | null;
  unit: string | null;
}

/** Equal for claims that say the same thing, whenever they say it of. */
export function positionOf(claim: Comparable): string {
  const { topic, statement } = claim;
  const { value, unit } = quantityOf(claim);
  const said = value === null ? [tidy(statement ?? '')] : [valueKey(value), unitKey(unit)];
  return JSON.stringify([topicKey(topic), ...said]);
}

/** Equal for identical claims, which merge. */
export function identityOf(claim: Comparable): string {
  const { from, to } = spanOf(claim);
  return `${positionOf(claim)} ${from} ${to}`;
}

/** Equal for claims whose values can be compared. */
export function measureOf(claim: Comparable): string {
  return JSON.stringify([topicKey(claim.topic), unitKey(quantityOf(claim).unit)]);
}

/**
 * What a flag on some claims takes in: those, and each that says the same as one of them about an
 * overlapping period. Only the flagged ones draw others in, or an undated claim would link all years.
 */
export function echoFinder<Claim extends Comparable & { id: string }>(
  all: Claim[],
): (flaggedIds: string[]) => Claim[] {
  const alike = new Map(
    groupBy(all, positionOf).flatMap((group) => group.map((claim) => [claim.id, { claim, group }])),
  );
  return (flaggedIds) => {
    const echoes = flaggedIds
      .flatMap((id) => alike.get(id) ?? [])
      .flatMap(({ claim, group }) => group.filter((each) => overlaps(spanOf(each), spanOf(claim))));
    return [...new Set(echoes)];
  };
}

/**
 * Each largest set of claims that share a measure and a day, and do not all agree.
 *
 * Overlap is not transitive: an undated claim can be in one dispute about 2019 and in another about
 * 2024, and those two years are never set against each other. The sets do not depend on the order
 * of the claims, and a further claim can add to a set or split it, but never joins two.
 */
export function* findDisputes<Claim extends Comparable>(claims: Claim[]): Generator<Claim[]> {
  const valued = claims.filter(({ value }) => value !== null);
  for (const comparable of groupBy(valued, measureOf)) yield* sweep(comparable);
}

function* sweep<Claim extends Comparable>(claims: Claim[]): Generator<Claim[]> {
  const entries = claims
    .map((claim) => ({ claim, span: spanOf(claim), position: positionOf(claim) }))
    .sort((a, b) => byTime(a.span, b.span));

  let current: typeof entries = [];
  for (const [index, entry] of entries.entries()) {
    current.push(entry);
    const next = entries[index + 1];
    const lasting = next ? current.filter(({ span }) => endOf(span) >= startOf(next.span)) : [];
    const isLargest = lasting.length < current.length;
    if (isLargest && current.some(({ position }) => position !== entry.position)) {
      yield current.map(({ claim }) => claim);
    }
    current = lasting;
  }
}
