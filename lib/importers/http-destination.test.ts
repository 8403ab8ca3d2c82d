import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { sendOverHttp } from './send-over-http';

/** Answers with each status in turn, and the last one from then on. */
async function serve(...statuses: number[]): Promise<{ url: string; answered: number[] }> {
  const answered: number[] = [];
  const server = createServer((_, response) => {
    const status = statuses[answered.length] ?? statuses.at(-1) ?? 500;
    answered.push(status);
    response.writeHead(status, { 'Retry-After': '0' });
    response.end(JSON.stringify({ documents: [], errors: [], detail: 'Not now.' }));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, answered };
}

test('a busy desk is asked again', async () => {
  const { url, answered } = await serve(429, 503, 200);
  expect(await sendOverHttp(url, 'key')([])).toEqual({ documents: [], errors: [] });
  expect(answered).toEqual([429, 503, 200]);
});

test.each([
  [503, 8],
  [403, 1],
])('a lasting %i ends the import after %i attempts', async (status, attempts) => {
  const { url, answered } = await serve(status);
  await expect(sendOverHttp(url, 'key')([])).rejects.toThrow(`answered ${status}. Not now.`);
  expect(answered).toHaveLength(attempts);
});
