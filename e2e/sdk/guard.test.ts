import { beforeAll, expect, it, vi } from 'vitest';
import { guard } from '@/lib/sdk';
import { balanced, declareCutover, exception, Move, ok, type Team } from '../fixtures/migration';
import { clientFor, lossyProxy, receiver } from '../fixtures/sdk';
import { setUpDesk } from '../support/vitest';

const desk = setUpDesk();
let team: Team;
beforeAll(async () => {
  team = await declareCutover(desk);
});

function executorOf(move: Move, changes = {}, via = desk) {
  const target = [];
  const guarded = guard(clientFor(via, team.executor, 0), {
    action: 'cutover',
    caseOf: () => move.case,
    run: (params) => target.push(params),
    inspect: () => ({
      outcome: target.length > 0 ? 'confirmed' : 'no_effect',
      evidence: { rows: target.length },
    }),
    ...changes,
  });
  const { operationId } = move;
  return {
    target,
    guarded,
    run: (call = {}, params = {}) => guarded(params, { operationId, ...call }),
    status: async () => (await team.agent.get(`/gate/operations/${operationId}`)).body.status,
  };
}

it('runs once of many, with what was authorised, and reads it back', async () => {
  const { run, target, status } = executorOf(await Move.ready(team));
  const params = { cohort: 3 };
  const calls = Promise.allSettled([1, 2, 3, 4].map(() => run({}, params)));
  params.cohort = 4;

  expect((await calls).flatMap(({ value }) => value ?? [])).toEqual([
    { result: 1, evidence: { rows: 1 }, reported: true },
  ]);
  expect(target).toEqual([{ cohort: 3 }]);
  expect(await status()).toBe('confirmed');
});

it('does not run on deny or unknown, and names who can lift it', async () => {
  const held = await Move.ready(team);
  await held.reconcile('A', 13, exception);
  for (const [move, decision] of [
    [held, 'deny'],
    [new Move(team), 'unknown'],
  ]) {
    const { run, target } = executorOf(move);
    await expect(run()).rejects.toMatchObject({
      name: 'BlockedError',
      decision,
      reasons: expect.arrayContaining([expect.objectContaining({ owner: team.owner.email })]),
    });
    expect(target).toEqual([]);
  }
});

it.each([
  ['a server fault', 500],
  ['a refused key', 401],
  ['a lost connection', (response) => response.destroy()],
  [
    'an answer without a decision',
    (response) =>
      response.writeHead(200, { 'content-type': 'application/json' }).end('{"allow":true}'),
  ],
])('fails closed on %s, and asks only once', async (_, answer) => {
  const other = await receiver(answer);
  const { run, target } = executorOf(new Move(team), {}, other);
  await expect(run()).rejects.toMatchObject({ name: 'BlockedError', decision: 'unknown' });
  expect(target).toEqual([]);
  expect(other.requests.filter(({ path }) => path.endsWith('/authorize'))).toHaveLength(1);
});

it('takes a lost allow for a block, and frees the operation', async () => {
  const proxy = await lossyProxy(desk, () => proxy.requests.length === 1);
  const { run, target, status } = executorOf(await Move.ready(team), {}, proxy);
  await expect(run()).rejects.toMatchObject({ name: 'BlockedError' });
  expect([target, await status()]).toEqual([[], 'no_effect']);
  await run();
  expect([target.length, await status()]).toEqual([1, 'confirmed']);
});

it.each([
  ['no_effect', 'no_effect', { run: () => Promise.reject(new Error('Down')) }],
  ['no_effect', 'no_effect', { run: () => 'Done!' }],
  [
    'unknown',
    'authorized',
    { run: () => Promise.reject(new DOMException('Late', 'TimeoutError')) },
  ],
  ['mismatch', 'mismatch', { inspect: () => ({ outcome: 'mismatch' }) }],
  ['unknown', 'authorized', { inspect: () => Promise.reject(new Error('Down')) }],
])('throws %s, and leaves the operation %s (%#)', async (outcome, left, changes) => {
  const { run, status } = executorOf(await Move.ready(team), changes);
  await expect(run()).rejects.toMatchObject({ name: 'UnconfirmedError', outcome });
  expect(await status()).toBe(left);
});

it('does not make a lost readback look like a failure, and settles it later', async () => {
  const move = await Move.ready(team);
  const { run, guarded, status } = executorOf(move);
  const fetch = globalThis.fetch;
  vi.spyOn(globalThis, 'fetch')
    .mockImplementationOnce(fetch)
    .mockRejectedValueOnce(new Error('Away'));
  expect(await run()).toMatchObject({ result: 1, reported: false });

  await guarded.settle({}, move.operationId);
  expect(await status()).toBe('confirmed');
});

it('waits for a signature, and stops waiting at a refusal', async () => {
  const move = await Move.ready(team);
  await move.reconcile('A', 13, exception);
  const { run, target } = executorOf(move);
  const refused = run({ wait: true }).catch((error) => error);
  await expect.poll(async () => (await move.events('gate.decided')).length).toBe(2);
  await ok(
    team.owner.post(`/holds/${(await move.holds())[0].id}/decline`, { reason: 'Find the fee.' }),
  );
  expect((await refused).reasons).toMatchObject([{ declined: 'Find the fee.' }]);

  const record = await move.reconcile('A', 14, balanced);
  const done = run({ wait: true });
  await ok(move.sign(record));
  await done;
  expect(target).toHaveLength(1);
});

it('does not free what another worker is running, when its own answer is lost', async () => {
  const move = await Move.ready(team);
  await move.authorize();
  const proxy = await lossyProxy(desk, () => proxy.requests.length === 1);
  const { run, target, status } = executorOf(move, {}, proxy);
  for (const decision of ['unknown', 'deny'])
    await expect(run()).rejects.toMatchObject({ decision });
  expect([target, await status()]).toEqual([[], 'authorized']);
});
