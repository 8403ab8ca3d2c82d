import { limits } from '@/lib/core/limits';
import { orInvalid, validate, validateShape } from '@/lib/core/validate';
import { type Endpoint, fileBody } from './endpoint';
import type { Match } from './match-route';
import { decodeJson, readBytes } from './read-body';

export interface RequestInput {
  /** The query, the body and the path's parameters, validated and merged. */
  input: object;
  bytes: Uint8Array;
}

export async function readInput(request: Request, match: Match): Promise<RequestInput> {
  const { endpoint, params } = match;
  const query = readQuery(endpoint, new URL(request.url).searchParams);
  const limit = endpoint.body === fileBody ? limits.fileBytes : limits.jsonBytes;
  const bytes = await readBytes(request, limit);
  return { input: Object.assign({}, query, readBody(endpoint, bytes), params), bytes };
}

function readQuery({ query }: Endpoint, search: URLSearchParams): unknown {
  if (!query) return {};

  const given = Object.fromEntries([...search].filter(([, value]) => value !== ''));
  // A nextCursor may come back under either name, on lists and on the feed.
  const place = given.cursor ?? given.after;
  return orInvalid(validate(query, { ...given, cursor: place, after: place }));
}

function readBody({ body, wholeBody }: Endpoint, bytes: Uint8Array): unknown {
  if (body === fileBody) return { bytes };

  const json = decodeJson(bytes);
  if (!body) return {};
  return orInvalid(wholeBody ? validateShape(body, json) : validate(body, json));
}
