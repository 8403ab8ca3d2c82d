import { expect, test, vi } from 'vitest';
import { attempt, gather } from './attempt';

const failing = (members: object) => () =>
  Promise.reject(Object.assign(new Error('No luck'), members));

test.each([
  [[{ id: 1 }], 'ok'],
  [0, 'ok'],
  [false, 'ok'],
  [new Map([[1, 2]]), 'ok'],
  [[], 'empty'],
  [{}, 'empty'],
  [' ', 'empty'],
  [null, 'empty'],
  [new Set(), 'empty'],
])('%j is %s', async (result, outcome) => {
  expect(await attempt({ query: 'q', run: () => result })).toMatchObject({
    outcome,
    query: 'q',
    tries: 1,
  });
});

test.each([
  [{ status: 503 }, 'unavailable', 2],
  [{ response: { status: 429 } }, 'rate limited', 2],
  [{ cause: { code: 'ECONNRESET' } }, 'unavailable', 2],
  [{ code: 'ETIMEDOUT' }, 'timeout', 2],
  [{ statusCode: 403 }, 'not allowed', 1],
  [{ status: 400 }, 'error', 1],
])('an error with %j is "%s", and is tried %i times', async (members, kind, tries) => {
  const run = vi.fn(failing(members));
  expect(await attempt({ query: 'q', run, retries: 1, alternatives: ['the archive'] })).toEqual({
    outcome: 'failed',
    query: 'q',
    failure: `${kind}: No luck`,
    tries,
    transient: tries > 1,
    alternatives: ['the archive'],
  });
  expect(run).toHaveBeenCalledTimes(tries);
});

test('a retry that works is ok', async () => {
  const run = vi
    .fn()
    .mockImplementationOnce(failing({ status: 502 }))
    .mockResolvedValue('found');
  expect(await attempt({ query: 'q', run })).toMatchObject({
    outcome: 'ok',
    result: 'found',
    tries: 2,
  });
});

test('what came before a hang is kept as partial', async () => {
  const run = ({ keep }) => new Promise(() => keep(['page 1']));
  expect(await attempt({ query: 'q', run, retries: 0, timeoutMs: 5 })).toMatchObject({
    outcome: 'partial',
    result: ['page 1'],
    failure: expect.stringMatching(/^timeout/),
  });
});

test('an abort is no outcome', async () => {
  const stop = new AbortController();
  const run = () => new Promise(() => stop.abort(new Error('Stopped')));
  await expect(attempt({ query: 'q', run, signal: stop.signal })).rejects.toThrow('Stopped');
});

test('gathering keeps the successes and lists the gaps', async () => {
  const { results, gaps, attempts } = await gather([
    { query: 'orders', run: () => ['4471'] },
    { query: 'refunds', run: () => [] },
    { query: 'notes', run: failing({}) },
    { query: 'calls', run: ({ keep }) => (keep(['one']), failing({})()) },
  ]);
  expect(results).toEqual([
    { query: 'orders', result: ['4471'], partial: false },
    { query: 'calls', result: ['one'], partial: true },
  ]);
  expect(gaps.map(({ query }) => query)).toEqual(['notes', 'calls']);
  expect(attempts.map(({ outcome }) => outcome)).toEqual(['ok', 'empty', 'failed', 'partial']);
});

test('a refusal that fetch has returned is a failure', async () => {
  const run = () => new Response('Down', { status: 500 });
  expect(await attempt({ query: 'q', run, retries: 1 })).toMatchObject({
    outcome: 'failed',
    tries: 2,
  });
});
