import type { NextRequest } from 'next/server';
import { noteRequest } from '@/lib/core/log';
import type { Context } from '@/lib/core/operation';
import { requirePermission } from '@/lib/core/permissions';
import { visitorContext } from '@/lib/server/visitor-context';
import { authenticate, identify } from './authenticate';
import { type Endpoint, fileResponse } from './endpoint';
import { endpoints } from './endpoints';
import { type Answer, answerOnce } from './idempotency';
import { matchRoute } from './match-route';
import { problemResponse } from './problem';
import { readInput } from './read-input';
import { streamKindOf, toByteStream } from './stream-response';

/** Every request under /api/v1: who, may they, what did they send, do it, answer. */
export async function handleRequest(request: NextRequest): Promise<Response> {
  try {
    const { pathname, search } = new URL(request.url);
    const match = matchRoute(endpoints, request.method, pathname);
    const { endpoint } = match;
    noteRequest({ route: endpoint.route });

    const visitor = visitorContext(request.headers);
    const actor = await authenticate(visitor, request);
    // The operation checks this too. Here it spares reading the body of a stranger.
    requirePermission(actor, endpoint.operation.permission);

    const { input, bytes } = await readInput(request, match);
    const clock = (): Date => new Date();
    const ctx: Context = { ...visitor, actor, now: clock(), clock, signal: request.signal };
    const run = (ctx: Context): Promise<Answer> => runOperation(ctx, endpoint, input);
    const { beforeTransaction: before } = endpoint;
    const prepare = before && (() => before(ctx, input as never));

    const key = request.headers.get('idempotency-key');
    const answer =
      key !== null && request.method === 'POST' && !endpoint.neverReplayed
        ? await answerOnce(ctx, { key, target: pathname + search, body: bytes }, run, prepare)
        : await run(ctx);

    // A key may have been revoked, or a person disabled, during a long poll.
    if ('wait' in input && endpoint.query && input.wait !== 0) {
      requirePermission(await identify(visitor, request), endpoint.operation.permission);
    }
    return toResponse(endpoint, answer, request.signal);
  } catch (error) {
    return problemResponse(error);
  }
}

async function runOperation(ctx: Context, endpoint: Endpoint, input: object): Promise<Answer> {
  const { operation, response, created } = endpoint;
  // `endpoint()` has checked at compile time that the declared input fits the operation.
  const body = response.parse(await operation(ctx, input as never));
  return { status: created === true || created?.when(body) ? 201 : 200, body };
}

function toResponse(
  { route, response }: Endpoint,
  { status, body, replayed }: Answer,
  signal: AbortSignal,
): Response {
  const headers = new Headers({ 'Cache-Control': 'no-store' });
  if (replayed) headers.set('Idempotent-Replayed', 'true');

  const stream = streamKindOf(response);
  if (stream) {
    headers.set('Content-Type', `${stream.mediaType}; charset=utf-8`);
    const fileName = stream.fileName ?? route.split('/').at(-1);
    headers.set('Content-Disposition', `attachment; filename="${fileName}"`);
    return new Response(toByteStream(body, signal), { status, headers });
  }
  if (response !== fileResponse) return Response.json(body, { status, headers });

  const { bytes, mediaType } = fileResponse.parse(body);
  headers.set('Content-Type', mediaType);
  return new Response(bytes, { status, headers });
}
