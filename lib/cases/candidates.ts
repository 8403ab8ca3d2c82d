import type { Json, JsonObject } from '@/lib/core/json';

export interface Identifier {
  name: string;
  /** One for each candidate, or null where it has none. */
  values: Json[];
  /** Whether its value would single out one candidate, narrow them down, or say nothing. */
  tells: 'all' | 'some' | 'none';
}

/** Every member that a candidate has, with those that tell them apart first. */
export function compareCandidates(candidates: JsonObject[]): Identifier[] {
  const members = candidates.map((candidate) => new Map(Object.entries(candidate)));
  const names = new Set(members.flatMap((each) => [...each.keys()]));
  const identifiers = [...names].map((name): Identifier => {
    const values = members.map((each) => each.get(name) ?? null);
    const distinct = new Set(values.map(spoken)).size;
    const isUnique = distinct === values.length && !values.includes(null);
    return { name, values, tells: distinct === 1 ? 'none' : isUnique ? 'all' : 'some' };
  });
  return ['all', 'some', 'none'].flatMap((rank) =>
    identifiers.filter(({ tells }) => tells === rank),
  );
}

/** Repeating the name that they share does not say which of them it is. */
export function stillAmbiguous(candidates: JsonObject[], customer: JsonObject): boolean {
  if (customer.id != null) return false;

  const given = Object.entries(customer).filter(([, value]) => value !== null);
  const fits = (candidate: JsonObject): boolean =>
    given.every(([name, value]) => spoken(candidate[name] ?? value) === spoken(value));
  return candidates.filter(fits).length > 1;
}

/** Whether the chosen candidate has all these identifiers, and no other has the same in each. */
export function singlesOut(candidates: JsonObject[], index: number, names: string[]): boolean {
  const given = compareCandidates(candidates).filter(({ name }) => names.includes(name));
  const hasAll = names.every(
    (name) => given.find((each) => each.name === name)?.values[index] != null,
  );
  const fits = (_: JsonObject, other: number): boolean =>
    given.every(({ values }) => spoken(values[other] ?? null) === spoken(values[index] ?? null));
  return names.length > 0 && hasAll && candidates.filter(fits).length === 1;
}

/** A customer cannot be asked whether their name is stored in capitals. */
function spoken(value: Json): string {
  return (typeof value === 'string' ? value.trim() : JSON.stringify(value)).toLowerCase();
}
