import { groupBy } from '@/lib/core/group-by';
import type { Claim } from './claim-schema';
import { topicKey } from './rules/compare';
import { bestFirst } from './rules/grades';
import { byTime, overlaps } from './rules/period';
import type { Conflict, Evidence } from './schema';

/** In an open conflict, ruled against, ruled to stand, or in no conflict. */
export type Standing = 'contested' | 'set_aside' | 'upheld' | 'undisputed';

const precedence: Standing[] = ['contested', 'set_aside', 'upheld', 'undisputed'];

/** A claim in several conflicts has the worst of its standings. */
export function standingFinder(conflicts: Conflict[]): (claim: Pick<Claim, 'id'>) => Standing {
  const standings = new Map<string, Standing>();
  const standingOf = ({ id }: Pick<Claim, 'id'>): Standing => standings.get(id) ?? 'undisputed';
  for (const { claims, ruling } of conflicts) {
    const upheld = new Set(ruling?.standing);
    for (const claim of claims) {
      const here = !ruling ? 'contested' : upheld.has(claim.id) ? 'upheld' : 'set_aside';
      const isWorse = precedence.indexOf(here) < precedence.indexOf(standingOf(claim));
      if (isWorse) standings.set(claim.id, here);
    }
  }
  return standingOf;
}

export interface Topic {
  name: string;
  /** Earliest period first, and within one the best grade. */
  claims: Claim[];
  /** Those that any of its claims is in. */
  conflicts: Conflict[];
}

export function isContested({ conflicts }: Topic): boolean {
  return conflicts.some(({ status }) => status === 'open');
}

export function topicsOf({ claims, conflicts }: Evidence): Topic[] {
  const topics = new Map<string, Topic>();
  for (const group of groupBy(claims, ({ topic }) => topicKey(topic))) {
    const [{ topic: name }] = group;
    const inOrder = group.sort((a, b) => byTime(a.covers, b.covers) || bestFirst(a, b));
    topics.set(topicKey(name), { name, claims: inOrder, conflicts: [] });
  }
  for (const conflict of conflicts) {
    const keys = new Set(conflict.claims.map(({ topic }) => topicKey(topic)));
    for (const key of keys) topics.get(key)?.conflicts.push(conflict);
  }
  return [...topics.values()];
}

/** A key finding quotes this many claims and sources. The rest are counted. */
export const MOST_QUOTED = 3;

export interface Finding {
  topic: string;
  /** The claims to quote, best grade first. */
  claims: Claim[];
  /** The conflict that they are in: open, or ruled in their favour. */
  conflict: Conflict | null;
}

/** Open conflicts, then what was ruled, then the latest word on the best-supported other topics. */
export function keyFindings(evidence: Evidence, limit = 5): Finding[] {
  const standingOf = standingFinder(evidence.conflicts);
  const disputed = evidence.conflicts
    .toSorted((a, b) => Number(a.status === 'ruled') - Number(b.status === 'ruled'))
    .map((conflict) => {
      const claims = conflict.claims.filter(
        ({ id }) => conflict.ruling?.standing.includes(id) ?? true,
      );
      return { topic: conflict.topic, claims, conflict };
    });

  const undisputed = topicsOf(evidence)
    .flatMap(({ name, claims }) => {
      const latest = claims.at(-1);
      if (!latest || standingOf(latest) !== 'undisputed') return [];
      const current = claims
        .filter(
          (claim) => overlaps(claim.covers, latest.covers) && standingOf(claim) === 'undisputed',
        )
        .sort(bestFirst);
      return { topic: name, claims: current, conflict: null, best: current[0] ?? latest };
    })
    .sort((a, b) => bestFirst(a.best, b.best) || b.best.sources.length - a.best.sources.length);

  return [...disputed, ...undisputed].slice(0, limit);
}
