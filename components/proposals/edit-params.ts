import type { FieldError } from '@/lib/core/error';
import { type Json, type JsonObject, toPointer } from '@/lib/core/json';
import { parseJson } from '@/lib/core/parse-json';
import { checkEdit } from '@/lib/escalations/check-edit';

/** A parameter as it stands in its input: text as it is, and anything else as JSON. */
export function toTyped(value: Json): string {
  return typeof value === 'string' ? value : JSON.stringify(value, null, 2);
}

function kindOf(value: Json | undefined): string {
  if (Array.isArray(value)) return 'a list in JSON';
  if (typeof value === 'number') return 'a number, with a point for decimals';
  if (typeof value === 'boolean') return 'true or false';
  return typeof value === 'object' && value !== null ? 'an object in JSON' : 'text';
}

function fromTyped(typed: string, original: Json): Json {
  if (typeof original === 'string') return typed;
  try {
    return parseJson(typed);
  } catch {
    return typed;
  }
}

/** Applies what was typed. Each parameter keeps its type, but a null may become anything. */
export function editParams(
  proposed: JsonObject,
  typed: Record<string, string>,
): { params: JsonObject; errors: FieldError[] } {
  const edits = new Map(Object.entries(typed));
  const errors: FieldError[] = [];
  const entries = Object.entries(proposed).map(([name, original]): [string, Json] => {
    const text = edits.get(name);
    const value = text === undefined ? original : fromTyped(text, original);
    if (original !== null && kindOf(value) !== kindOf(original)) {
      errors.push({ pointer: toPointer(['params', name]), detail: `Give ${kindOf(original)}.` });
    }
    return [name, value];
  });

  const params = Object.fromEntries(entries);
  return { params, errors: [...errors, ...checkEdit(proposed, params)] };
}
