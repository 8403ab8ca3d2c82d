import { type Entry, type OpenApi, resolve, type Schema } from './reference';

/** A request with the required members alone, to fill in. */
export function curlFor(
  { method, requestBody }: Entry,
  address: string,
  document: OpenApi,
): string {
  const schema = requestBody?.content?.['application/json']?.schema;
  const body = schema
    ? `-d '${JSON.stringify(sampleOf(schema, document))}'`
    : requestBody && '--data-binary @FILE';
  return [`curl -X ${method} '${address}'`, '-H "Authorization: Bearer $HOLDPOINT_KEY"', body]
    .filter(Boolean)
    .join(' \\\n  ');
}

function sampleOf(given: Schema, document: OpenApi): unknown {
  const {
    enum: values,
    anyOf,
    oneOf,
    items,
    type,
    properties = {},
    required = [],
    ...rest
  } = resolve(given, document);
  const [choice] = anyOf ?? oneOf ?? [];
  if (values || rest.const !== undefined) return values?.[0] ?? rest.const;
  if (choice) return sampleOf(choice, document);
  if (items) return [sampleOf(items, document)];
  if (type === 'object')
    return Object.fromEntries(
      required.map((name) => [name, sampleOf(properties[name] ?? {}, document)]),
    );
  return type === 'integer' || type === 'number' ? 1 : type === 'boolean' ? true : '…';
}
