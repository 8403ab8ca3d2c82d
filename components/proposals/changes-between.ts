import { isJsonObject, type Json } from '@/lib/core/json';

export interface Change {
  path: (string | number)[];
  /** Undefined for what was added. */
  before: Json | undefined;
  /** Undefined for what was removed. */
  after: Json | undefined;
}

/** The smallest values that differ. The order of an object's members is no difference. */
export function changesBetween(
  before: Json | undefined,
  after: Json | undefined,
  path: Change['path'] = [],
): Change[] {
  if (isJsonObject(before) && isJsonObject(after)) {
    const [was, now] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
    return [...new Set([...was.keys(), ...now.keys()])].flatMap((name) =>
      changesBetween(was.get(name), now.get(name), [...path, name]),
    );
  }
  if (Array.isArray(before) && Array.isArray(after)) return changesInList(before, after, path);
  return before === after ? [] : [{ path, before, after }];
}

export function isSame(one: Json | undefined, other: Json | undefined): boolean {
  return changesBetween(one, other).length === 0;
}

/** The common end is set aside, so that removing one item does not look like changing the rest. */
function changesInList(before: Json[], after: Json[], path: Change['path']): Change[] {
  let shared = 0;
  const most = Math.min(before.length, after.length);
  while (shared < most && isSame(before.at(-1 - shared), after.at(-1 - shared))) shared += 1;

  const [was, now] = [before, after].map((list) => list.slice(0, list.length - shared));
  const length = Math.max(before.length, after.length) - shared;
  return Array.from({ length }, (_, index) =>
    changesBetween(was?.[index], now?.[index], [...path, index]),
  ).flat();
}
