import type { z } from 'zod';
import { type FieldError, invalid } from './error';
import { toPointer } from './json';

export type Validated<Value> = { ok: true; value: Value } | { ok: false; errors: FieldError[] };

type Path = readonly PropertyKey[];

/** Checks outside input against a schema, and that the database can store its text. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
  path: Path = [],
): Validated<z.output<Schema>> {
  const unstorable = findUnstorable(input);
  if (!unstorable) return validateShape(schema, input, path);

  const detail = 'Text cannot hold a NUL character or half of a surrogate pair. Remove it.';
  return { ok: false, errors: [fieldError([...path, ...unstorable], detail)] };
}

/** The schema alone: for input whose parts are validated one by one, or stored as JSON text. */
export function validateShape<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
  path: Path = [],
): Validated<z.output<Schema>> {
  const result = schema.safeParse(input, {
    error: (issue) => (issue.input === undefined ? 'This is required.' : undefined),
  });
  if (result.success) return { ok: true, value: result.data };

  const errors = result.error.issues.map((issue) =>
    fieldError([...path, ...issue.path], issue.message),
  );
  return { ok: false, errors };
}

export function orInvalid<Value>(result: Validated<Value>): Value {
  if (result.ok) return result.value;
  throw invalid(...result.errors.slice(0, 1000));
}

export function isStorable(text: string): boolean {
  return text.isWellFormed() && !text.includes('\0');
}

/** Puts U+FFFD in the place of what PostgreSQL cannot store. */
export function toStorable(text: string): string {
  return text.toWellFormed().replaceAll('\0', '\uFFFD');
}

function fieldError(path: Path, message: string): FieldError {
  const detail = /[.?]$/.test(message) ? message : `${message}.`;
  return { pointer: toStorable(toPointer(path)), detail: toStorable(detail) };
}

function findUnstorable(value: unknown): Path | null {
  if (typeof value === 'string') return isStorable(value) ? null : [];
  if (typeof value !== 'object' || value === null) return null;

  // For a list, Object.entries would make millions of pairs at once.
  for (const [key, child] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    const path = isStorable(String(key)) ? findUnstorable(child) : [];
    if (path) return [key, ...path];
  }
  return null;
}
