import { isJsonObject, type Json, type JsonObject } from '@/lib/core/json';
import { plainKey } from './flatten';

/** The member that names the field in `{"field": "total", "value": 3}`. */
function nameKeyOf(item: Json): string | undefined {
  if (!isJsonObject(item)) return undefined;
  const keys = Object.keys(item);
  if (!keys.some((key) => plainKey(key) === 'value')) return undefined;
  return keys.find(
    (key) => /^(field(name)?|name|key|label)$/.test(plainKey(key)) && typeof item[key] === 'string',
  );
}

export function isFieldList(list: Json | undefined): list is JsonObject[] {
  return Array.isArray(list) && list.length > 0 && list.every((item) => nameKeyOf(item));
}

/** A "name" or "label" beside a "value" may be data, so only "field" counts here. */
export function isLoneField(object: JsonObject): boolean {
  return /^field/.test(plainKey(nameKeyOf(object) ?? ''));
}

/** The list as a group of fields, with its repeats numbered. */
export function byName(list: JsonObject[]): JsonObject {
  const group = new Map<string, JsonObject>();
  const repeats = new Map<string, number>();
  for (const item of list) {
    const { [nameKeyOf(item) ?? '']: given, ...field } = item;
    const name = String(given);
    const repeat = repeats.get(name) ?? 0;
    repeats.set(name, repeat + 1);
    if (repeat === 0) group.set(name, field);
    // Without one of its own, it would take the first one's confidence, as a row takes its list's.
    else group.set(`${name}[${repeat}]`, { confidence: null, ...field });
  }
  return Object.fromEntries(group);
}
