import type { Destination, SendBatch } from './destination';
import { httpDestination } from './http-destination';

/** The desk at HOLDPOINT_URL, for the holder of HOLDPOINT_KEY. */
export function destinationWithKey(url: string, key: string): Destination {
  // Otherwise fetch would refuse the header, and print the key in its message.
  if (!/^[!-~]+$/.test(key)) throw new Error('HOLDPOINT_KEY must hold the key alone.');

  return httpDestination({
    url,
    headers: { Authorization: `Bearer ${key}` },
    advice: {
      noAnswer: 'Start the server, or check HOLDPOINT_URL.',
      unknownCaller: 'It does not know the key in HOLDPOINT_KEY.',
      notHoldpoint: 'Check that HOLDPOINT_URL leads to Holdpoint.',
    },
  });
}

export function sendOverHttp(url: string, key: string): SendBatch {
  return destinationWithKey(url, key).send;
}
