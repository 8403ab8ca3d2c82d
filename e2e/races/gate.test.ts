import { beforeAll, expect, it } from 'vitest';
import { type Answer, declareCutover, exception, Move, ok, type Team } from '../fixtures/migration';
import { setUpDesk } from '../support/vitest';

const desk = setUpDesk();
const ROUNDS = 12;
let team: Team;
beforeAll(async () => {
  team = await declareCutover(desk);
  await ok(team.admin.put('/actions/notify', { irreversible: false }));
});

function twenty<Result>(call: (index: number) => Promise<Result>): Promise<Result[]> {
  return Promise.all(Array.from({ length: 20 }, (_, index) => call(index)));
}

function allows(answers: Answer[]): number {
  return answers.filter(({ decision }) => decision === 'allow').length;
}

/** An allow must stand in the log before the change that would have forbidden it. */
async function expectInOrder(move: Move, answer: Answer, change: string): Promise<void> {
  const types = (await move.events(`${change},gate`)).map(({ type }) => type);
  expect(answer.decision).toBe(types.at(-1) === change ? 'allow' : 'deny');
}

it('scenario 22: allows one of twenty calls for one operation', async () => {
  const move = await Move.ready(team);
  expect(allows(await twenty(() => move.authorize()))).toBe(1);
});

it('allows one of twenty operations of an action that runs once on a case', async () => {
  const move = await Move.ready(team);
  expect(allows(await twenty((index) => move.authorize({ operationId: `co-${index}` })))).toBe(1);
});

it('allows one operationId once across twenty cases', async () => {
  const request = { action: 'notify', operationId: 'shared' };
  expect(allows(await twenty(() => new Move(team).authorize(request)))).toBe(1);
});

it('opens one hold for twenty checks, and one for twenty reports of a bypass', async () => {
  const move = await Move.ready(team, ['A']);
  await twenty(() => move.check());
  await twenty(() => ok(move.readBack('confirmed', { case: move.case, action: 'cutover' })));
  expect(await move.holds()).toMatchObject([{ scope: 'B' }, { code: 'unauthorized_effect' }]);
});

it('scenario 25: never commits an allow after a blocking record', async () => {
  for (let round = 0; round < ROUNDS; round++) {
    const move = await Move.ready(team);
    const [answer] = await Promise.all([move.authorize(), move.reconcile('A', 13, exception)]);
    await expectInOrder(move, answer, 'record.written');
  }
});

it('scenario 24: allows one of two refunds that race for a limit, and one of exactly the limit', async () => {
  const limit = { amount: '500.00', currency: 'USD', per: 'orderId' };
  await ok(team.admin.put('/actions/refund', { limit }));
  const executor = await desk.key('executor', { actions: ['refund'] });
  const refund = (orderId: string | number, amount: string) =>
    new Move({ ...team, executor }).authorize({
      action: 'refund',
      params: { orderId, amount, currency: 'USD' },
    });

  for (let order = 0; order < ROUNDS; order++) {
    expect(allows(await Promise.all([refund(order, '300.00'), refund(`${order}`, '300')]))).toBe(1);
  }
  expect(allows(await twenty(() => refund('many', '100.00')))).toBe(5);
  expect((await refund('lone', '500.00')).decision).toBe('allow');
});

it('raises one proposal for twenty checks', async () => {
  await ok(team.admin.put('/actions/wire', { approval: 'always' }));
  const move = new Move(team);
  const answers = await twenty(() => move.check({ action: 'wire', operationId: move.operationId }));
  expect(new Set(answers.map(({ reasons }) => reasons[0]?.proposal)).size).toBe(1);
  expect(await move.events('proposal.created')).toHaveLength(1);
});

it('never commits an allow after a pause', async () => {
  for (let round = 0; round < ROUNDS; round++) {
    const move = new Move(team);
    const [answer] = await Promise.all([
      move.authorize({ action: 'notify' }),
      ok(team.admin.post('/actions/notify/pause', { reason: 'Stop.' })),
    ]);
    const feed = await ok(team.agent.get('/activity?type=action.paused,gate.decided&limit=1'));
    expect(answer.decision).toBe(feed.items[0].type === 'action.paused' ? 'allow' : 'deny');
    await ok(team.admin.post('/actions/notify/resume', { reason: 'Go on.' }));
  }
});

it('never commits an allow after a revocation', async () => {
  for (let round = 0; round < ROUNDS; round++) {
    const move = await Move.ready(team);
    const { id } = await ok(move.sign(await move.reconcile('A', 13, exception)));
    const [, answer] = await Promise.all([
      ok(team.owner.post(`/receipts/${id}/revoke`, { reason: 'Wrong.' })),
      move.authorize(),
    ]);
    await expectInOrder(move, answer, 'receipt.revoked');
  }
});

it('never lets two edits together make an irreversible action fail open', async () => {
  for (let round = 0; round < ROUNDS; round++) {
    const source = `feed-${round}`;
    await ok(team.admin.put(`/sources/${source}`, { domain: 'launch' }));
    const edits = await Promise.all([
      team.admin.put(`/sources/${source}`, { domain: 'launch', whenMissing: 'fail_open' }),
      team.admin.put(`/actions/purge-${round}`, { requires: [{ source }] }),
    ]);
    expect(edits.map(({ status }) => status).toSorted()).toEqual([200, 422]);
  }
});
