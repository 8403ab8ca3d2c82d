import { lookup } from 'node:dns';
import type { LookupFunction } from 'node:net';
import { whyNotReach } from './address-rule';

class RefusedAddress extends Error {}

/** Judges the very addresses that the socket will use, so a name cannot change in between. */
export function guardedLookup(privateNetworks: string[]): LookupFunction {
  return (hostname, options, done) =>
    lookup(hostname, options, (error, found, family) => {
      if (error) return done(error, found, family);

      const addresses = Array.isArray(found) ? found.map(({ address }) => address) : [found];
      const refusal = addresses.map((each) => whyNotReach(each, privateNetworks)).find(Boolean);
      done(refusal ? new RefusedAddress(refusal) : null, found, family);
    });
}

/** Its words can be shown to anyone: they hold nothing of the request or the answer. */
export interface Failure {
  failure: string;
  timedOut: boolean;
}

export function toFailure(error: unknown, signal: AbortSignal): Failure {
  if (signal.aborted) return { failure: 'no answer came in time', timedOut: true };
  if (error instanceof RefusedAddress) return { failure: error.message, timedOut: false };

  const { code } = error as NodeJS.ErrnoException;
  return { failure: `the connection failed${code ? ` (${code})` : ''}`, timedOut: false };
}
