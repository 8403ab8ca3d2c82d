// As much of OpenAPI 3.1 as the desk's own document uses.

export interface Schema {
  $ref?: string;
  type?: string | string[];
  format?: string;
  description?: string;
  enum?: unknown[];
  const?: unknown;
  default?: unknown;
  maxLength?: number;
  maxItems?: number;
  anyOf?: Schema[];
  oneOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
}

interface Content {
  description?: string;
  content?: Record<string, { schema?: Schema }>;
}

interface Described {
  operationId: string;
  tags: string[];
  summary: string;
  description?: string;
  parameters?: {
    name: string;
    in: string;
    required?: boolean;
    description?: string;
    schema: Schema;
  }[];
  requestBody?: Content;
  responses: Record<string, Content>;
}

export interface Entry extends Described {
  method: string;
  path: string;
}

type Paths = Record<string, Record<string, Described>>;

export interface OpenApi {
  paths: Paths;
  webhooks: Paths;
  components: { schemas: Record<string, Schema> };
}

export function entriesOf({ paths, webhooks }: OpenApi): Entry[] {
  const inOrder = Object.entries(paths).toSorted(([a], [b]) => (a < b ? -1 : 1));
  return [...inOrder, ...Object.entries(webhooks)].flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, described]) => ({
      ...described,
      path,
      method: method.toUpperCase(),
    })),
  );
}

export function matches(
  { method, path, summary, description, tags }: Entry,
  search: string,
): boolean {
  const text = [method, path, summary, description, ...tags].join(' ').toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}

export function resolve(schema: Schema, document: OpenApi): Schema {
  const { $ref, ...own } = schema;
  return $ref ? { ...document.components.schemas[$ref.replace(/.*\//, '')], ...own } : schema;
}

/** Such as `list of string`, or `"allow" | "deny" | null`. */
export function typeOf(given: Schema, document: OpenApi): string {
  const schema = resolve(given, document);
  const choices = schema.anyOf ?? schema.oneOf;
  const values = schema.const === undefined ? schema.enum : [schema.const];
  if (values) return values.map((value) => JSON.stringify(value)).join(' | ');
  if (choices) return [...new Set(choices.map((choice) => typeOf(choice, document)))].join(' | ');
  if (schema.items) return `list of ${typeOf(schema.items, document)}`;
  return schema.format ?? [schema.type ?? 'any JSON'].flat().join(' | ');
}

/** The objects whose members can be listed below it. */
export function objectsIn(given: Schema, document: OpenApi): Schema[] {
  const schema = resolve(given, document);
  if (Object.keys(schema.properties ?? {}).length > 0) return [schema];
  return (schema.anyOf ?? schema.oneOf ?? (schema.items ? [schema.items] : [])).flatMap((each) =>
    objectsIn(each, document),
  );
}
