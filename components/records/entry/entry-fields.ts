import { readNumber } from '@/components/ui/read-number';
import { isJsonObject, type Json, type JsonObject } from '@/lib/core/json';
import { parseJson } from '@/lib/core/parse-json';

export type FieldKind = 'text' | 'number' | 'boolean' | 'list' | 'json';

/** One member of a record's content, as typed. An empty one is left out. */
export interface EntryField {
  name: string;
  kind: FieldKind;
  text: string;
  /** Named by the source's contract, not by the person. */
  declared?: { required: boolean; choices: string[] };
}

const ATTACHMENTS = 'attachments';

export function declaredFields(shape: JsonObject | null, listsScopes: boolean): EntryField[] {
  const required = Array.isArray(shape?.required) ? shape.required : [];
  const properties: JsonObject = {
    ...(listsScopes && { scopes: { type: 'array', items: { type: 'string' } } }),
    ...Object.fromEntries(required.map((name) => [name, {}])),
    ...(isJsonObject(shape?.properties) && shape.properties),
  };
  return Object.entries(properties)
    .filter(([name]) => name !== ATTACHMENTS)
    .map(([name, given]) => {
      const schema = isJsonObject(given) ? given : {};
      const choices = isListOfLines(schema.enum) ? schema.enum : [];
      const declared = { required: required.includes(name), choices };
      return { name, kind: kindOfSchema(schema), text: '', declared };
    });
}

function kindOfSchema({ type, items }: JsonObject): FieldKind {
  if (type === undefined || type === 'string') return 'text';
  if (type === 'number' || type === 'integer') return 'number';
  if (type === 'boolean') return 'boolean';
  const holdsText = !isJsonObject(items) || items.type === 'string';
  return type === 'array' && holdsText ? 'list' : 'json';
}

/** The fields filled in from a record, so that saving them unchanged gives the same values. */
export function withValues(fields: EntryField[], content: JsonObject): EntryField[] {
  const filled = new Map(fields.map((field) => [field.name, field]));
  for (const [name, value] of Object.entries(content)) {
    if (name !== ATTACHMENTS) filled.set(name, { ...filled.get(name), name, ...asTyped(value) });
  }
  return [...filled.values()];
}

function asTyped(value: Json): Pick<EntryField, 'kind' | 'text'> {
  if (isLine(value)) return { kind: 'text', text: value };
  if (isListOfLines(value) && value.length > 0) return { kind: 'list', text: value.join('\n') };

  const text = JSON.stringify(value);
  if (typeof value === 'boolean') return { kind: 'boolean', text };
  return { kind: typeof value === 'number' && !readNumber(text).error ? 'number' : 'json', text };
}

function isLine(value: Json | undefined): value is string {
  return typeof value === 'string' && /^\S(.*\S)?$/.test(value);
}

function isListOfLines(value: Json | undefined): value is string[] {
  return Array.isArray(value) && value.every(isLine);
}

const readers: Record<FieldKind, (text: string) => { value: Json; error: string | null }> = {
  text: (text) => ({ value: text, error: null }),
  number: readNumber,
  boolean: (text) => ({ value: text === 'true', error: null }),
  list: (text) => ({ value: text.split('\n').flatMap((line) => line.trim() || []), error: null }),
  json(text) {
    try {
      return { value: parseJson(text), error: null };
    } catch {
      return { value: text, error: 'This is not JSON.' };
    }
  },
};

/** The content, and for each field what is wrong with it. */
export function readFields(fields: EntryField[]): {
  content: JsonObject;
  errors: (string | null)[];
} {
  const members = new Map<string, Json>();
  const errors = fields.map(({ name: typed, kind, text, declared }) => {
    const name = declared ? typed : typed.trim();
    if (text.trim() === '') return null;
    if (name === '') return 'Give this value a name.';
    if (name === ATTACHMENTS || members.has(name)) return `The name “${name}” is taken.`;

    const { value, error } = readers[kind](text.trim());
    members.set(name, value);
    return error;
  });
  return { content: Object.fromEntries(members), errors };
}
