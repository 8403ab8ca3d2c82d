import { isJsonObject, type Json, type JsonObject } from '@/lib/core/json';
import { parseJsonAsWritten } from '@/lib/core/parse-json';
import { isFieldList } from './named-fields';

/** Whether it is meant as a document of the API, be it a valid one or not. */
export function isOwnForm({ fields }: JsonObject): boolean {
  if (fields === undefined) return false;
  // Models also call a field's name "field" or "key".
  if (isFieldList(fields)) return fields.some((field) => 'name' in field);
  return !isJsonObject(fields) || (typeof fields.name === 'string' && 'value' in fields);
}

/** The member that holds what belongs in "fields", such as "feilds". */
export function misnamedFields(object: JsonObject): string | undefined {
  const members = Object.entries(object).filter(([name]) => !documentMembers.has(name));
  const lists = members.filter(([, value]) => Array.isArray(value) && value.some(isJsonObject));

  return lists.find(
    ([name, list]) => isNear(name, 'fields') || (members.length === 1 && isFieldList(list)),
  )?.[0];
}

const documentMembers = new Set(['id', 'documentType', 'extractor', 'case', 'flags', 'dueAt']);

/** The same letters in any order and case, but for one. "files" is a word of its own. */
function isNear(name: string, word: string): boolean {
  const letters = [...name.trim().toLowerCase()];
  if (letters[0] !== word[0] || letters.join('') === 'files') return false;

  const shared = [...word].filter((letter) => letters.includes(letter)).length;
  return Math.max(letters.length, word.length) - shared <= 1;
}

/** The document with its values spelt as in `text`, so that 31.10 does not become 31.1. */
export function withValuesAsWritten(object: JsonObject, text: string): JsonObject {
  const { fields } = object;
  const hasNumber = (field: Json): boolean =>
    isJsonObject(field) && (typeof field.value === 'number' || typeof field.truth === 'number');
  if (!Array.isArray(fields) || !fields.some(hasNumber)) return object;

  const written = (parseJsonAsWritten(text) as { fields: JsonObject[] }).fields;
  const respell = (field: Json, index: number): Json => {
    const { value, truth } = written[index] ?? {};
    if (!isJsonObject(field)) return field;
    return { ...field, ...(value != null && { value }), ...(truth != null && { truth }) };
  };
  return { ...object, fields: fields.map(respell) };
}
