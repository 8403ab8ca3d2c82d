import { groupBy } from '@/lib/core/group-by';
import { type Comparable, positionOf } from './disputes';

interface Party extends Comparable {
  id: string;
}

/** A conflict, as far as its sides go. */
export interface Contest<Claim extends Party = Party> {
  claims: Claim[];
  flag: object | null;
}

/** Claims that agree stand or fall together, unless a flag disputes nothing but their periods. */
export function sidesOf<Claim extends Party>(contest: Contest<Claim>): [Claim, ...Claim[]][] {
  const sides = groupBy(contest.claims, positionOf);
  return contest.flag && sides.length === 1 ? contest.claims.map((claim) => [claim]) : sides;
}

/** The ids of the chosen claims and of all that agree with them, later arrivals included. */
export function standingIn(contest: Contest, chosen: string[]): string[] {
  const ids = new Set(chosen);
  const sides = sidesOf(contest).filter((side) => side.some(({ id }) => ids.has(id)));
  return sides.flat().map(({ id }) => id);
}

/**
 * Whether a ruling already answers a dispute that has split off from its conflict: every claim
 * that is new to it agrees with one that the two share and that was ruled to stand.
 */
export function isAnswered(dispute: Party[], ruled: Party[], standing: string[]): boolean {
  const known = new Set(ruled.map(({ id }) => id));
  const upheld = new Set(dispute.filter(({ id }) => standing.includes(id)).map(positionOf));
  return (
    upheld.size > 0 && dispute.every((each) => known.has(each.id) || upheld.has(positionOf(each)))
  );
}
