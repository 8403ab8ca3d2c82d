import { z } from 'zod';
import { receivedBatch } from '@/lib/documents/schema';
import type { SendBatch } from './import-file';

const problem = z.object({ detail: z.string() });

export function sendOverHttp(url: string, key: string): SendBatch {
  // Otherwise fetch would refuse the header, and print the key in its message.
  if (!/^[!-~]+$/.test(key)) throw new Error('HOLDPOINT_KEY must hold the key alone.');

  return async (documents) => {
    const response = await fetch(`${url}/api/v1/documents`, {
      method: 'POST',
      headers: { Authorization: `Bearer ${key}`, 'Content-Type': 'application/json' },
      body: JSON.stringify({ documents }),
    }).catch((cause: unknown) => {
      throw new Error(`No answer from ${url}. Start the server, or check HOLDPOINT_URL.`, {
        cause,
      });
    });

    const body: unknown = await response.json().catch(() => null);
    const received = receivedBatch.safeParse(body);
    if (received.success) return received.data;

    const detail =
      response.status === 401
        ? 'It does not know the key in HOLDPOINT_KEY.'
        : (problem.safeParse(body).data?.detail ?? 'Check that HOLDPOINT_URL leads to Holdpoint.');
    throw new Error(`${url} answered ${response.status}. ${detail}`);
  };
}
