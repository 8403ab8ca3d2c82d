/** One for the whole process, although the command line, the pages and the API are separate bundles. */
export function processWide<Value>(name: string, create: () => Value): Value {
  const shared = globalThis as Record<symbol, Value | undefined>;
  return (shared[Symbol.for(`holdpoint.${name}`)] ??= create());
}
