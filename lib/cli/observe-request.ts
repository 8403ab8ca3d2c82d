import { randomUUID } from 'node:crypto';
import type { IncomingMessage, RequestListener } from 'node:http';
import { counters } from '@/lib/core/counters';
import { log, type RequestNotes, requestNotes } from '@/lib/core/log';
import { SECOND } from '@/lib/core/time';

/** As nginx logs a request whose client went away. */
const CLIENT_GONE = 499;

const areas = /^\/(api\/(auth|health|hooks|mcp|metrics|v1)|_next|pdfjs)\b/;
const routine = ['/api/health', '/api/metrics', '/_next', '/pdfjs'];

/** Gives each request an id, and logs and counts it when it ends. */
export function observed(app: RequestListener): RequestListener {
  return (request, response) => {
    const start = performance.now();
    const route = areas.exec(request.url ?? '')?.[0] ?? 'page';
    const notes: RequestNotes = { requestId: idOf(request), route };
    response.setHeader('X-Request-Id', notes.requestId);

    response.once('close', () => {
      const status = response.writableFinished ? response.statusCode : CLIENT_GONE;
      const milliseconds = performance.now() - start;
      counters.requests.labels(notes.route, `${status}`).observe(milliseconds / SECOND);
      const level = routine.includes(route) && status < 400 ? 'debug' : 'info';
      log[level]({ ...notes, status, milliseconds: Math.round(milliseconds) }, 'Request');
    });
    requestNotes.run(notes, app, request, response);
  };
}

/** A reverse proxy's own, so that its log and ours can be joined. */
function idOf({ headers }: IncomingMessage): string {
  const given = headers['x-request-id'];
  return typeof given === 'string' && /^[\w-]{16,64}$/.test(given) ? given : randomUUID();
}
