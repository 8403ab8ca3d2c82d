import type { Problem } from '@/lib/http/problem';
import { ApiError } from './api-error';
import type { ApiArguments, ApiResponse, ApiRoute } from './routes';

export interface Request {
  params?: unknown;
  query?: unknown;
  body?: unknown;
  idempotencyKey?: string;
}

interface Options {
  signal?: AbortSignal;
}

/** Calls an endpoint as the person who has signed in. Throws an ApiError. */
export function api<Route extends ApiRoute>(
  route: Route,
  ...[request, options]: ApiArguments<Route, Options>
): Promise<ApiResponse<Route>> {
  return send(route, request, options);
}

/** The address of an endpoint, for an image or a link. */
export function apiUrl<Route extends ApiRoute>(
  route: Route,
  ...[request]: ApiArguments<Route, never>
): string {
  return toUrl(route, request ?? {});
}

export async function send<Result>(
  route: ApiRoute,
  request: Request = {},
  { signal }: Options = {},
): Promise<Result> {
  const bytes = fileOf(request.body);
  const response = await fetch(toUrl(route, request), {
    method: route.split(' ')[0],
    headers: {
      'Content-Type': bytes ? 'application/octet-stream' : 'application/json',
      ...(request.idempotencyKey && { 'Idempotency-Key': request.idempotencyKey }),
    },
    body: bytes ?? JSON.stringify(request.body),
    signal,
  }).catch(() => null);
  const body: unknown = await response?.json().catch(() => null);
  if (response?.ok && body) return body as Result;

  const isProblem = response?.headers.get('Content-Type') === 'application/problem+json';
  throw new ApiError(isProblem ? (body as Problem) : null);
}

/** The bytes of a body that its endpoint declares as a file. */
function fileOf(body: unknown): Uint8Array<ArrayBuffer> | null {
  const bytes = body instanceof Object && 'bytes' in body && body.bytes;
  return bytes instanceof Uint8Array ? (bytes as Uint8Array<ArrayBuffer>) : null;
}

function toUrl(route: ApiRoute, { params, query }: Request): string {
  let path = route.replace(/^\w+ /, '/api/v1');
  for (const [name, value] of Object.entries(params ?? {})) {
    path = path.replace(`{${name}}`, encodeURIComponent(String(value)));
  }

  const given = Object.entries(query ?? {}).filter(([, value]) => value !== undefined);
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return search.size > 0 ? `${path}?${search}` : path;
}
