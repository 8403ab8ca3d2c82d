import { readNumber } from '@/components/ui/read-number';
import type { FieldError } from '@/lib/core/error';
import { isJsonObject, type Json, type JsonObject, toPointer } from '@/lib/core/json';
import { checkEdit } from '@/lib/escalations/check-edit';
import { checkPlaces } from './check-places';

export type Kind = 'text' | 'number' | 'boolean';

/** What a person has done to the parameters, each by the JSON Pointer of its place. */
export interface Edits {
  typed: Record<string, string>;
  /** A null has no type to keep, so the person chooses one for what they type there. */
  kinds: Record<string, Kind>;
  /** How many items were added to a list. */
  added: Record<string, number>;
  removed: string[];
}

export const noEdits: Edits = { typed: {}, kinds: {}, added: {}, removed: [] };

export interface ValueField {
  shape: 'value';
  pointer: string;
  name: string;
  original: string | number | boolean | null;
  kind: Kind;
  text: string;
  value: Json;
  error: string | null;
}

export interface FieldGroup {
  shape: 'object' | 'list';
  pointer: string;
  name: string;
  fields: ParamField[];
  value: Json;
}

export type ParamField = ValueField | FieldGroup;

export interface EditedParams {
  fields: ParamField[];
  params: JsonObject;
  errors: FieldError[];
}

/** Lays edits over parameters. Whatever was not touched passes through as it is. */
export function editParams(proposed: JsonObject, edits: Edits): EditedParams {
  const fields = membersOf(proposed, '/params', edits);
  const params = toObject(fields);
  const errors = [errorsIn(fields), checkEdit(proposed, params), checkPlaces(proposed, params)];
  return { fields, params, errors: errors.flat() };
}

function membersOf(object: JsonObject, pointer: string, edits: Edits): ParamField[] {
  return Object.entries(object).map(([name, member]) =>
    toField(member, name, pointer + toPointer([name]), edits),
  );
}

function toField(original: Json, name: string, pointer: string, edits: Edits): ParamField {
  if (isJsonObject(original)) {
    const fields = membersOf(original, pointer, edits);
    return { shape: 'object', pointer, name, fields, value: toObject(fields) };
  }
  if (Array.isArray(original)) {
    // A new item starts as a copy of the last, which gives it its fields and their types.
    const added = Array.from({ length: edits.added[pointer] ?? 0 }, () => original.at(-1) ?? null);
    const fields = [...original, ...added]
      .map((item, index) => toField(item, String(index + 1), `${pointer}/${index}`, edits))
      .filter((field) => !edits.removed.includes(field.pointer));
    return { shape: 'list', pointer, name, fields, value: fields.map(({ value }) => value) };
  }

  const kind = kindOf(original) ?? edits.kinds[pointer] ?? 'text';
  const untouched = String(original ?? '');
  const text = edits.typed[pointer] ?? untouched;
  const read = text === untouched ? { value: original, error: null } : readers[kind](text);
  return { shape: 'value', pointer, name, original, kind, text, ...read };
}

function kindOf(value: ValueField['original']): Kind | null {
  if (value === null) return null;
  return typeof value === 'string' ? 'text' : typeof value === 'number' ? 'number' : 'boolean';
}

const readers: Record<Kind, (text: string) => Pick<ValueField, 'value' | 'error'>> = {
  text: (text) => ({ value: text, error: null }),
  boolean: (text) => ({ value: text === 'true', error: null }),
  number: readNumber,
};

function toObject(fields: ParamField[]): JsonObject {
  return Object.fromEntries(fields.map(({ name, value }) => [name, value]));
}

function errorsIn(fields: ParamField[]): FieldError[] {
  return fields.flatMap((field) => {
    if (field.shape !== 'value') return errorsIn(field.fields);
    return field.error ? [{ pointer: field.pointer, detail: field.error }] : [];
  });
}
