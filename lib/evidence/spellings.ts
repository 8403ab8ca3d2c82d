// Models write claims, and one refusal sinks a whole batch. These read the spellings whose meaning
// is plain, and pass anything else on for the schema to refuse.

import { isJsonObject } from '@/lib/core/json';

export function blankAsAbsent(given: unknown): unknown {
  return typeof given === 'string' && given.trim() === '' ? undefined : given;
}

/** One of a list of words, in any case. */
export function readWord(given: unknown): unknown {
  return blankAsAbsent(typeof given === 'string' ? given.trim().toLowerCase() : given);
}

/** A year may come as a number. */
export function readDate(given: unknown): unknown {
  const isText = typeof given === 'string' || typeof given === 'number';
  return blankAsAbsent(isText ? String(given).trim() : given);
}

/** A date alone is both ends. */
export function readPeriod(given: unknown): unknown {
  const date = readDate(given);
  return typeof date === 'string' && /^\d{4}/.test(date) ? { from: date, to: date } : date;
}

const camelCased = new Map([
  ['published_at', 'publishedAt'],
  ['collected_at', 'collectedAt'],
]);

/** Text alone is a name or an address, and dates may be named in snake case. */
export function readSource(given: unknown): unknown {
  if (typeof given === 'string') {
    return /^\s*https?:\/\/\S+\s*$/i.test(given) ? { url: given } : { name: given };
  }
  if (!isJsonObject(given)) return given;

  const source = new Map(Object.entries(given));
  for (const [name, value] of Object.entries(given)) {
    const member = camelCased.get(name);
    if (!member || blankAsAbsent(given[member])) continue;
    source.set(member, value);
    source.delete(name);
  }
  return Object.fromEntries(source);
}
