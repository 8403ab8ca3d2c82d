import { lookup } from 'node:dns';
import type { LookupFunction } from 'node:net';
import { Agent, errors, request } from 'undici';
import { describeBytes } from '@/lib/core/limits';
import { whyNotReach, whyNotReachHost } from './address-rule';

export interface Call {
  url: URL;
  headers: Record<string, string>;
  /** For the whole call, to the last byte of the answer. */
  signal: AbortSignal;
  maxBytes: number;
  privateNetworks: string[];
}

/** A failure's words can be shown to anyone: they hold nothing of the request or the answer. */
export type CallResult = { status: number; text: string } | { failure: string; timedOut: boolean };

class RefusedAddress extends Error {}

/** A GET from the server to an address that an admin gave. It follows no redirect. */
export async function callOut(call: Call): Promise<CallResult> {
  const { url, headers, signal, maxBytes, privateNetworks } = call;
  const refusal = whyNotReachHost(url, privateNetworks);
  if (refusal) return { failure: refusal, timedOut: false };

  const connect = { lookup: guardedLookup(privateNetworks), signal };
  const dispatcher = new Agent({ maxResponseSize: maxBytes, connect });
  try {
    const { statusCode, body } = await request(url, { dispatcher, headers, signal });
    return { status: statusCode, text: await body.text() };
  } catch (error) {
    if (signal.aborted) return { failure: 'no answer came in time', timedOut: true };
    return { failure: describeFailure(error, maxBytes), timedOut: false };
  } finally {
    await dispatcher.destroy();
  }
}

/** Judges the very addresses that the socket will use, so a name cannot change in between. */
function guardedLookup(privateNetworks: string[]): LookupFunction {
  return (hostname, options, done) =>
    lookup(hostname, options, (error, found, family) => {
      if (error) return done(error, found, family);

      const addresses = Array.isArray(found) ? found.map(({ address }) => address) : [found];
      const refusal = addresses.map((each) => whyNotReach(each, privateNetworks)).find(Boolean);
      done(refusal ? new RefusedAddress(refusal) : null, found, family);
    });
}

function describeFailure(error: unknown, maxBytes: number): string {
  if (error instanceof RefusedAddress) return error.message;
  if (error instanceof errors.ResponseExceededMaxSizeError) {
    return `the answer is over ${describeBytes(maxBytes)}`;
  }
  const { code } = error as NodeJS.ErrnoException;
  return `the connection failed${code ? ` (${code})` : ''}`;
}
