import { invalid } from '@/lib/core/error';
import { isJsonObject } from '@/lib/core/json';
import { limits } from '@/lib/core/limits';
import { validate } from '@/lib/core/validate';
import { newDocument, type NewDocument, tooManyFields } from './schema';

/** The document, or what is wrong with it. */
export function checkDocument(given: unknown): { document: NewDocument } | { detail: string } {
  // The schema would look at each of a million fields before it counted them.
  const fields = isJsonObject(given) && Array.isArray(given.fields) ? given.fields : [];
  if (fields.length > limits.fieldsPerDocument) return { detail: tooManyFields };

  const result = validate(newDocument, given);
  return result.ok ? { document: result.value } : { detail: invalid(...result.errors).message };
}
