import { z } from 'zod';

export type Json = string | number | boolean | null | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

// Both pass the caller's value through untouched, where z.json() would copy it and drop some keys.
export const jsonValue = z.custom<Json>((value) => value !== undefined, 'A value is required.');
export const jsonObject = z
  .custom<JsonObject>(isJsonObject, 'Expected a JSON object.')
  .meta({ type: 'object', additionalProperties: true });

/** Reads a text column that this program wrote with JSON.stringify. */
export function storedJson<Value = Json>(text: string): Value {
  return JSON.parse(text) as Value;
}

/** The members of a parsed loose object that its schema does not name. */
export function extraMembers(schema: { shape: object }, parsed: object): JsonObject {
  const members: [string, Json][] = Object.entries(parsed);
  return Object.fromEntries(members.filter(([name]) => !Object.hasOwn(schema.shape, name)));
}

/** RFC 6901. */
export function toPointer(path: readonly PropertyKey[]): string {
  return path
    .map((step) => `/${String(step).replaceAll('~', '~0').replaceAll('/', '~1')}`)
    .join('');
}
