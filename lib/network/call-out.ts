import { Agent, type Dispatcher, errors, request } from 'undici';
import { describeBytes } from '@/lib/core/limits';
import { whyNotReachHost } from './address-rule';
import { type Failure, guardedLookup, toFailure } from './guarded-lookup';

// Requests from the server to an address that an admin gave. They follow no redirect.

interface Outgoing {
  url: URL;
  headers: Record<string, string>;
  /** For the whole call, to the last byte of the answer. */
  signal: AbortSignal;
  privateNetworks: string[];
}

export interface Call extends Outgoing {
  maxBytes: number;
}

export type CallResult = { status: number; text: string } | Failure;
export type PostResult = { status: number; retryAfter: string | null } | Failure;

export function callOut(call: Call): Promise<CallResult> {
  return send(call, async ({ statusCode, body }) => ({
    status: statusCode,
    text: await body.text(),
  }));
}

/** The answer's body is never read. */
export function postOut(call: Outgoing & { body: string }): Promise<PostResult> {
  return send(call, async ({ statusCode, headers, body }) => {
    body.on('error', () => {});
    return { status: statusCode, retryAfter: headers['retry-after']?.toString() ?? null };
  });
}

async function send<Result>(
  {
    url,
    headers,
    body,
    signal,
    maxBytes,
    privateNetworks,
  }: Outgoing & { body?: string; maxBytes?: number },
  read: (response: Dispatcher.ResponseData) => Promise<Result>,
): Promise<Result | Failure> {
  const refusal = whyNotReachHost(url, privateNetworks);
  if (refusal) return { failure: refusal, timedOut: false };

  const connect = { lookup: guardedLookup(privateNetworks), signal };
  const dispatcher = new Agent({ maxResponseSize: maxBytes, connect });
  const method = body === undefined ? 'GET' : 'POST';
  try {
    return await read(await request(url, { dispatcher, method, headers, body, signal }));
  } catch (error) {
    return maxBytes && error instanceof errors.ResponseExceededMaxSizeError
      ? { failure: `the answer is over ${describeBytes(maxBytes)}`, timedOut: false }
      : toFailure(error, signal);
  } finally {
    await dispatcher.destroy();
  }
}
