const lastInLine = new Map<string, Promise<unknown>>();

/** Within this process, work under one key goes one at a time: a webhook may arrive twice at once. */
export function inTurn<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
  const result = (lastInLine.get(key) ?? Promise.resolve()).then(work);
  const over: Promise<unknown> = result
    .catch(() => {})
    .then(() => lastInLine.get(key) === over && lastInLine.delete(key));
  lastInLine.set(key, over);
  return result;
}
