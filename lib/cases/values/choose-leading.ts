import { groupBy } from '@/lib/core/group-by';
import type { Written } from './find-in-text';
import type { ExactValue } from './schema';

export interface Candidate {
  key: string;
  keyIfCents: string | undefined;
  /** The key of the outermost record that holds it. */
  record: string | undefined;
  depth: number;
  /** Shared by values that would mislead one without the others, such as a list of prices. */
  set: string;
  shown: ExactValue;
}

/** What a person takes in at a glance. */
const MOST_LEADING = 8;

const kinds = ['amount', 'date', 'identifier'];

/** The values that bear on the matter, out of candidates that come newest first. */
export function chooseLeading(
  candidates: Candidate[],
  byAgent: Written[],
  byCustomer: Written[],
): Candidate[] {
  const named = new Set(
    [...byAgent, ...byCustomer].filter(({ kind }) => kind === 'identifier').map(({ key }) => key),
  );
  const records = new Set(candidates.map(({ record }) => record));
  const atIssue = [...named].filter((key) => records.has(key));

  /** Of the places that have a mentioned value, the one in a record that was mentioned too. */
  function mentioned({ key }: Written): Candidate[] {
    const same = candidates.filter((each) => each.key === key || each.keyIfCents === key);
    const best = same.find(({ record }) => record && named.has(record)) ?? same[0];
    if (!best?.shown.changed) return best ? [best] : [];
    const { label, of } = best.shown;
    const latest = candidates.find(({ shown }) => shown.label === label && shown.of === of);
    return latest ? [latest, best] : [best];
  }

  const lastFailure = candidates.find(({ shown }) => shown.failed)?.shown.messageId;
  const inLastFailure = candidates
    .filter(({ shown }) => shown.messageId === lastFailure)
    .slice(0, 3);
  const fallback = candidates.find(({ depth }) => depth === 1)?.record;
  const groups = [
    ...byAgent.map(mentioned),
    ...inLastFailure
      .filter(({ key }) => !byAgent.some((each) => each.key === key))
      .map((each) => [each]),
    ...byCustomer.map(mentioned),
    ...stateOf(candidates, atIssue.length > 0 ? atIssue.slice(0, 2) : [fallback]),
  ];

  let leading = new Set<Candidate>();
  for (const group of groups) {
    const more = new Set([...leading, ...group]);
    if (more.size <= MOST_LEADING) leading = more;
  }
  return [...leading];
}

/**
 * The latest values of some records, those of the whole before those of its parts. They come in
 * whole sets.
 */
function stateOf(candidates: Candidate[], records: (string | undefined)[]): Candidate[][] {
  const current = candidates.filter(
    ({ record, shown }) =>
      records.includes(record) && !shown.changed && !/birth/i.test(shown.label),
  );
  const rank = (group: Candidate[]): number =>
    group.reduce(
      (sum, { depth, shown }) => sum + depth * kinds.length + kinds.indexOf(shown.kind),
      0,
    );
  return groupBy(current, ({ record, set }) => `${record}\n${set}`)
    .map((group) => group.filter(({ shown }) => shown.messageId === group[0].shown.messageId))
    .filter(isTelling)
    .sort((a, b) => rank(a) - rank(b));
}

/** A part's identifier already stands beside its values, and a list of parts' prices is detail. */
function isTelling(group: Candidate[]): boolean {
  const isOfOne = new Set(group.map(({ shown }) => shown.of)).size === 1;
  return group.every(({ depth, shown: { kind } }) =>
    kind === 'identifier' ? group.length === 1 && depth <= 2 : kind === 'date' || isOfOne,
  );
}
