import { isJsonObject, type Json, storedJson } from '@/lib/core/json';
import { parseJson } from '@/lib/core/parse-json';

/**
 * Keeps the named fields of a tool's result. A name such as "items.sku" or "items[].sku" goes into
 * objects, and into every item of a list. JSON text comes back as text. Other text, such as an
 * error's message, stays whole.
 */
export function trimResult(result: unknown, fields: readonly string[]): Json {
  const paths = fields.map((field) => field.replaceAll('[]', '').replace(/^\./, ''));
  if (typeof result !== 'string') return keep(storedJson(JSON.stringify(result) ?? 'null'), paths);
  try {
    return /^\s*[[{]/.test(result) ? JSON.stringify(keep(parseJson(result), paths)) : result;
  } catch {
    return result;
  }
}

function keep(value: Json, fields: string[]): Json {
  if (Array.isArray(value)) return value.map((item) => keep(item, fields));
  if (!isJsonObject(value)) return value;

  const kept = Object.entries(value).flatMap(([name, member]): [string, Json][] => {
    if (fields.includes(name)) return [[name, member]];
    const below = fields.filter((field) => field.startsWith(`${name}.`));
    return below.length > 0
      ? [
          [
            name,
            keep(
              member,
              below.map((field) => field.slice(name.length + 1)),
            ),
          ],
        ]
      : [];
  });
  return Object.fromEntries(kept);
}
