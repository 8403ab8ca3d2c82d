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
  latest: Placed;
  awaits: Set<string>;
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
    .map((result) => result.parts.map(({ name }) => name));
}

function gather(parts: Placed[]): Result[] {
  const results: Result[] = [];
  for (const next of parts.toSorted(inReadingOrder)) {
    const opens = next.part.from === 1 && next.part.startsAfresh;
    const result = opens ? undefined : bestFor(next, results);
    if (result) {
      result.parts.push(next);
      result.latest = next;
      for (const id of next.part.awaits) result.awaits.add(id);
    } else {
      results.push({ parts: [next], latest: next, awaits: new Set(next.part.awaits) });
    }
  }
  return results;
}

function inReadingOrder({ part: a }: Placed, { part: b }: Placed): number {
  return (
    a.from - b.from ||
    Number(b.startsAfresh) - Number(a.startsAfresh) ||
    a.to - b.to ||
    Number(b.continues) - Number(a.continues)
  );
}

function bestFor(next: Placed, results: Result[]): Result | undefined {
  const candidates = results
    .map((result) => ({ result, evidence: evidenceFor(next, result) }))
    .filter(({ evidence }) => evidence > 0);
  // Of two results that are as near by name, the part follows the one before it.
  const distance = ({ latest }: Result): number => Math.abs(next.rank - 0.5 - latest.rank);

  candidates.sort((a, b) => b.evidence - a.evidence || distance(a.result) - distance(b.result));
  return candidates[0]?.result;
}

/** Each sign outweighs all those after it. */
function evidenceFor({ part, stem }: Placed, { parts, latest, awaits }: Result): number {
  const overlaps = part.startsAfresh && part.from <= latest.part.to;
  if (overlaps || parts.some((other) => other.part.identity === part.identity)) return 0;

  const referredTo = part.offers.some((id) => awaits.has(id));
  const namedAlike = stem === latest.stem;
  const adjoins = part.startsAfresh && part.from === latest.part.to + 1;
  return 4 * Number(referredTo) + 2 * Number(namedAlike) + Number(adjoins);
}
