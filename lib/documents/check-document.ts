import { invalid } from '@/lib/core/error';
import { extraMembers, isJsonObject } from '@/lib/core/json';
import { limits } from '@/lib/core/limits';
import { validate } from '@/lib/core/validate';
import { listSome, quote } from '@/lib/core/words';
import { newDocument, type NewDocument, newField, tooManyFields } from './schema';

/** The document, or what is wrong with it. */
export function checkDocument(given: unknown): { document: NewDocument } | { detail: string } {
  // The schema would look at each of a million fields before it counted them.
  const fields = isJsonObject(given) && Array.isArray(given.fields) ? given.fields : [];
  if (fields.length > limits.fieldsPerDocument) return { detail: tooManyFields };

  const result = validate(newDocument, given);
  return result.ok ? { document: result.value } : { detail: invalid(...result.errors).message };
}

/** Names the members of a valid document and its fields that the schema leaves out, if any. */
export function describeUnknownMembers(given: unknown): string | null {
  if (!isJsonObject(given) || !Array.isArray(given.fields)) return null;

  const ofFields = given.fields
    .filter(isJsonObject)
    .flatMap((field) => Object.keys(extraMembers(newField, field)));
  const names = [
    ...Object.keys(extraMembers(newDocument, given)),
    ...[...new Set(ofFields)].map((name) => `fields[].${name}`),
  ];
  if (names.length === 0) return null;
  return `Unknown, and so not kept: ${listSome(names.map(quote))}. Check the spelling, or send a value as a field.`;
}
