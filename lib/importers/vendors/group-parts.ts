import { groupBy } from '@/lib/core/group-by';
import type { Part, Vendor } from './vendor';

export interface NamedPart {
  /** The file's path, or anything else that is unique and sorts in the order of saving. */
  name: string;
  vendor: Pick<Vendor, 'name'>;
  part: Part;
}

interface Placed extends NamedPart {
  /** Its place in the order of names. */
  rank: number;
  /** Its name without the last number, which is the part's own. */
  stem: string;
}

interface Result {
  parts: Placed[];
  /** The part that reaches furthest. */
  latest: Placed;
}

const byName = new Intl.Collator('en', { numeric: true }).compare;

/**
 * The names of the parts of each result, in order. No vendor writes a job's id into its parts, so
 * they are matched by what they refer to, then by their names, then by where their pages meet.
 */
export function groupParts(parts: NamedPart[]): string[][] {
  const placed = parts
    .toSorted((a, b) => byName(a.name, b.name))
    .map((named, rank) => ({ ...named, rank, stem: named.name.replace(/\d+(?=\D*$)/, '') }));

  return groupBy(placed, ({ vendor, part }) => `${vendor.name} ${part.total}`)
    .flatMap(gather)
    .sort((a, b) => a.latest.rank - b.latest.rank)
    .map((result) => result.parts.sort(inReadingOrder).map(({ name }) => name));
}

function gather(parts: Placed[]): Result[] {
  const results: Result[] = [];
  const awaiting = new Map<string, Set<Result>>();

  const referringTo = (next: Placed): Result | undefined => {
    const referring = next.part.offers.flatMap((id) => [...(awaiting.get(id) ?? [])]);
    return likeliest(next, [...new Set(referring)]);
  };
  const resembling = (next: Placed): Result | undefined =>
    likeliest(
      next,
      results.filter((result) => likeness(next, result) > 0),
    );

  const place = (next: Placed): void => {
    const opens = next.part.from === 1 && next.part.startsAfresh;
    const known = opens ? undefined : (referringTo(next) ?? resembling(next));
    const result = known ?? { parts: [], latest: next };
    if (!known) results.push(result);

    result.parts.push(next);
    if (next.part.to >= result.latest.part.to) result.latest = next;
    for (const id of next.part.awaits)
      awaiting.set(id, (awaiting.get(id) ?? new Set()).add(result));
  };

  const starts = groupBy(
    parts.toSorted(inReadingOrder),
    ({ part }) => `${part.from} ${part.startsAfresh}`,
  );
  for (const alike of starts) {
    // Parts that start within one page have no known order, and each may be the link to another.
    const waiting = new Set(alike);
    for (let before = Infinity; waiting.size < before;) {
      before = waiting.size;
      for (const next of waiting) if (referringTo(next) && waiting.delete(next)) place(next);
    }
    waiting.forEach(place);
  }
  return results;
}

function inReadingOrder({ part: a, rank }: Placed, { part: b, rank: other }: Placed): number {
  return (
    a.from - b.from ||
    Number(b.startsAfresh) - Number(a.startsAfresh) ||
    a.to - b.to ||
    Number(b.continues) - Number(a.continues) ||
    rank - other
  );
}

function likeliest(next: Placed, candidates: Result[]): Result | undefined {
  // Of two results that are as near by name, the part follows the one before it.
  const distance = ({ latest }: Result): number => Math.abs(next.rank - 0.5 - latest.rank);
  return candidates
    .filter((result) => hasRoomFor(next.part, result))
    .sort((a, b) => likeness(next, b) - likeness(next, a) || distance(a) - distance(b))[0];
}

function hasRoomFor(part: Part, { parts, latest }: Result): boolean {
  if (part.startsAfresh && part.from <= latest.part.to) return false;
  return parts.every((other) => other.part.identity !== part.identity);
}

/** A like name counts for more than pages that meet. */
function likeness({ part, stem }: Placed, { latest }: Result): number {
  const adjoins = part.startsAfresh && part.from === latest.part.to + 1;
  return 2 * Number(stem === latest.stem) + Number(adjoins);
}
