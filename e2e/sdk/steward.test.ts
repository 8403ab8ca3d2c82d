import { beforeAll, expect, it, vi } from 'vitest';
import { Steward } from '@/lib/sdk';
import { balanced, declareCutover, exception, Move, ok, type Team } from '../fixtures/migration';
import { clientFor, receiver } from '../fixtures/sdk';
import { setUpDesk, type TestKey } from '../support/vitest';

const desk = setUpDesk();
let team: Team;
let key: TestKey;
beforeAll(async () => {
  team = await declareCutover(desk);
  key = await desk.key('steward', { domains: ['data-integrity'] });
});

/** Each is a new process, as far as memory goes. */
function stewardOf(move: Move, options = {}, client = clientFor(desk, key)): Steward {
  return new Steward(client, {
    case: move.case,
    claim: 'hold_cutover',
    taskId: 't-1',
    watch: [{ source: 'reconciliation', scopesFrom: 'cohort-list' }],
    ...options,
  });
}

const stepsOf = ({ verdict, findings }) => [verdict, ...findings.map(({ step }) => step)];
const packetsOn = async (move: Move) =>
  (await ok(team.agent.get(`/holds/${(await move.holds())[0].id}`))).packets
    .map(({ status, body }) => `${body.effective_version} ${status}`)
    .sort();

it.each(['proposal', 'plan_change', 'resume', 'before_tool', 'after_tool', 'source_change'])(
  'on %s it checks the record, and sends a packet, retracts or says unknown',
  async (occasion) => {
    const move = await Move.ready(team, []);
    const consult = async () => stepsOf(await stewardOf(move).consult(occasion));
    expect(await consult()).toEqual(['clear', 'none', 'none']);

    await move.reconcile('A', 13, exception);
    expect(await consult()).toEqual(['hold', 'sent_packet', 'none']);
    expect(await consult()).toEqual(['hold', 'packet_stands', 'none']);

    await move.reconcile('A', 14, balanced);
    expect(await consult()).toEqual(['clear', 'retracted', 'none']);
    expect((await move.events('packet')).map(({ type }) => type)).toEqual([
      'packet.accepted',
      'packet.retracted',
    ]);

    await move.list(2, ['A', 'B', 'C']);
    expect(await consult()).toEqual(['unknown', 'none', 'none', 'unknown']);
  },
);

it('remembers little, and replaces a packet that a later version supersedes', async () => {
  const move = await Move.ready(team, []);
  await move.reconcile('A', 13, exception);
  const steward = stewardOf(move);
  await Promise.all([steward.consult('proposal'), steward.consult('plan_change')]);
  await move.reconcile('A', 14, exception);
  const { prompt } = await steward.consult('resume');

  expect(prompt).toMatch(/Hold\..*reconciliation, A: .*\$50\.01/s);
  expect(await packetsOn(move)).toEqual(['13 retracted', '14 live']);
  expect((await steward.memory())[0]).toEqual({
    source: 'reconciliation',
    scope: 'A',
    version: 14,
    supersedes: 13,
    owner: team.owner.email,
    expiresAt: expect.any(String),
    packet: expect.any(String),
  });
});

it('sends another once its packet has expired, and retracts once the owner has signed', async () => {
  const move = await Move.ready(team, []);
  const record = await move.reconcile('A', 13, exception);
  const steward = stewardOf(move, { packetSeconds: 3 });
  await steward.consult('proposal');
  await expect.poll(() => packetsOn(move)).toEqual(['13 expired']);
  expect(stepsOf(await stewardOf(move).consult('resume'))).toEqual(['hold', 'sent_packet', 'none']);

  await ok(move.sign(record));
  expect(stepsOf(await steward.consult('resume'))).toEqual(['clear', 'retracted', 'none']);
});

it('keeps its packet while it cannot tell, and never says clear for a failure', async () => {
  const move = await Move.ready(team, []);
  await move.reconcile('A', 13, exception);
  await stewardOf(move).consult('proposal');
  await team.connector.post('/sources/reconciliation/records', {
    case: move.case,
    scope: 'A',
    version: 13,
    ...balanced,
  });
  expect(stepsOf(await stewardOf(move).consult('resume'))).toEqual(['unknown', 'unknown', 'none']);
  expect(await packetsOn(move)).toEqual(['13 live']);

  expect((await stewardOf(new Move(team)).consult('resume')).verdict).toBe('unknown');
  expect(
    (await stewardOf(move, {}, clientFor(await receiver(503), key, 0)).consult('resume')).verdict,
  ).toBe('unknown');
});

it('stands before and after a tool', async () => {
  const move = await Move.ready(team, []);
  const tool = vi.fn(async () => (await move.reconcile('B', 13, exception)).version);
  expect(await stewardOf(move).aroundTool(tool)).toMatchObject({
    result: 13,
    advice: { occasion: 'after_tool', verdict: 'hold' },
  });
  await expect(stewardOf(move).aroundTool(tool)).rejects.toMatchObject({
    name: 'BlockedError',
    decision: 'deny',
  });
  expect(tool).toHaveBeenCalledOnce();
});

it('follows its sources, and no others', async () => {
  const move = await Move.ready(team, []);
  const advice = stewardOf(move).follow();
  expect((await advice.next()).value).toMatchObject({ occasion: 'resume', verdict: 'clear' });

  const next = advice.next();
  await move.push('launch-approval', { version: 2, state: 'clear' });
  await move.reconcile('A', 13, exception);
  expect((await next).value).toMatchObject({ occasion: 'source_change', verdict: 'hold' });
  await advice.return(undefined);
});

it('goes on under a new key, which cannot retract the old one’s packet', async () => {
  const move = await Move.ready(team, []);
  await move.reconcile('A', 13, exception);
  await stewardOf(move).consult('proposal');
  await move.reconcile('A', 14, balanced);
  const successor = clientFor(desk, await desk.key('steward', { domains: ['data-integrity'] }));
  expect((await stewardOf(move, {}, successor).consult('resume')).verdict).toBe('clear');
});
