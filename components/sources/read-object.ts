import { isJsonObject, type JsonObject } from '@/lib/core/json';
import { parseJson } from '@/lib/core/parse-json';

/** Null for an empty field, and undefined for text that is not a JSON object. */
export function readObject(text: string): JsonObject | null | undefined {
  if (text.trim() === '') return null;
  try {
    const value = parseJson(text);
    return isJsonObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
