import { z } from 'zod';
import { errorCodes, HoldpointError } from '@/lib/core/error';
import { namedDocuments } from '@/lib/documents/names-schema';
import { fileInfo, receivedBatch } from '@/lib/documents/schema';
import type { Destination } from './destination';

export interface Server {
  url: string;
  headers?: Record<string, string>;
  /** What to do, which differs between a terminal and a browser. */
  advice: { noAnswer: string; unknownCaller: string; notHoldpoint: string };
  /** Ends the waiting between attempts. */
  signal?: AbortSignal;
}

const problem = z.object({ code: z.enum(errorCodes).catch('internal'), detail: z.string() });
const answer = receivedBatch.partial({ warnings: true });

/** Every request of an import can be repeated without harm. */
const PASSING = [429, 502, 503, 504];
const ATTEMPTS = 8;
const LONGEST_WAIT_SECONDS = 60;

export function httpDestination(server: Server): Destination {
  const post = <Result>(path: string, body: object, schema: z.ZodType<Result>): Promise<Result> => {
    const headers = { 'Content-Type': 'application/json' };
    return call(server, path, { method: 'POST', headers, body: JSON.stringify(body) }, schema);
  };

  return {
    send: (documents, more) => post('/documents', { documents, more }, answer),
    findByName: async (names) => (await post('/file-matches', { names }, namedDocuments)).items,
    async attach(id, page) {
      const path = `/documents/${encodeURIComponent(id)}/file`;
      await call(server, path, { method: 'PUT', body: await page() }, fileInfo);
    },
  };
}

async function call<Result>(
  server: Server,
  path: string,
  request: RequestInit,
  schema: z.ZodType<Result>,
): Promise<Result> {
  const { url, advice } = server;
  const response = await fetchPatiently(server, path, request);
  const body: unknown = await response.json().catch(() => null);
  const result = schema.safeParse(body);
  if (response.ok && result.success) return result.data;

  const { code = 'internal', detail = advice.notHoldpoint } = problem.safeParse(body).data ?? {};
  const cause = response.status === 401 ? advice.unknownCaller : detail;
  throw new HoldpointError(code, `${url} answered ${response.status}. ${cause}`);
}

async function fetchPatiently(
  { url, headers, advice, signal }: Server,
  path: string,
  request: RequestInit,
): Promise<Response> {
  for (let attempt = 1; ; attempt++) {
    const response = await fetch(`${url}/api/v1${path}`, {
      ...request,
      headers: { ...headers, ...request.headers },
    }).catch((cause: unknown) => {
      throw new Error(`No answer from ${url}. ${advice.noAnswer}`, { cause });
    });
    if (!PASSING.includes(response.status) || attempt === ATTEMPTS) return response;

    const asked = Number(response.headers.get('Retry-After') ?? NaN);
    const seconds = Math.min(asked >= 0 ? asked : 2 ** (attempt - 1), LONGEST_WAIT_SECONDS);
    await wait(seconds, signal);
    if (signal?.aborted) return response;
    await response.body?.cancel();
  }
}

function wait(seconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, signal?.aborted ? 0 : seconds * 1000);
    signal?.addEventListener('abort', end);
  });
}
