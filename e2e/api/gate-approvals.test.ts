import { beforeAll, describe, expect, it } from 'vitest';
import { DAY, later } from '@/lib/core/time';
import { expireApprovals } from '@/lib/escalations/approval-life';
import { declareCutover, Move, ok, type Team } from '../fixtures/migration';
import { setUpDesk, type TestPerson } from '../support/vitest';

const desk = setUpDesk();
const limit = { amount: '500.00', currency: 'USD', per: 'orderId' };
let team: Team;
let supervisor: TestPerson;
beforeAll(async () => {
  const executor = await desk.key('executor', { actions: ['wire', 'refund', 'credit'] });
  team = { ...(await declareCutover(desk)), executor };
  supervisor = await desk.person('supervisor');
  await ok(team.admin.put('/actions/wire', { approval: 'always' }));
  await ok(team.admin.put('/actions/refund', { limit }));
});

const codesOf = ({ reasons }) => reasons.map(({ code }) => code);
const usd = (amount, orderId = 'o') => ({ orderId, amount, currency: 'USD' });
const decide = (id, decision, more = {}) =>
  ok(supervisor.post(`/proposals/${id}/decision`, { decision, ...more }));

function wiring() {
  const move = new Move(team);
  const request = (amount) => ({
    action: 'wire',
    operationId: move.operationId,
    params: usd(amount),
  });
  const wire = (amount) => move.authorize(request(amount));
  const proposalOf = async (amount) =>
    (await wire(amount)).reasons.find((each) => each.proposal)?.proposal;
  return { move, request, wire, proposalOf };
}

describe('an action that always needs an approval', () => {
  it('goes to the supervisors once, and on as soon as they approve', async () => {
    const { move, request, wire } = wiring();
    const { reasons } = await wire('50.01');
    expect(reasons).toMatchObject([{ code: 'approval_required', owner: supervisor.email }]);
    const [{ proposal }] = reasons;

    const { answer } = await move.waitForChange(request('50.01'));
    const queue = await ok(supervisor.get('/escalations?status=open'));
    expect(queue.items.filter((each) => each.case === move.case)).toHaveLength(1);
    expect(await move.events('proposal.created')).toHaveLength(1);
    expect(await move.holds()).toEqual([]);

    await decide(proposal, 'approve');
    expect((await answer).decision).toBe('allow');
    const approvals = async () =>
      (await team.owner.get(`/gate/approvals?case=${move.case}`)).body.items;
    expect(await approvals()).toMatchObject([{ proposalId: proposal, by: supervisor.name }]);

    expect((await wire('50.01')).decision).toBe('allow');
    expect(await approvals()).toEqual([]);
    expect(
      (await team.owner.get(`/gate/operations/${move.operationId}`)).body.approval,
    ).toMatchObject({ proposalId: proposal });
    expect(codesOf(await wire('50.01'))).toEqual(['already_authorized']);
    expect((await team.agent.post(`/proposals/${proposal}/withdraw`)).status).toBe(409);
  });

  it('scenario 23: takes an escalation’s approval for its own operation and parameters only', async () => {
    const { move, request, wire } = wiring();
    const handoff = { case: move.case, trigger: 'policy_exception', proposal: request('50.01') };
    await decide((await ok(team.agent.post('/escalations', handoff))).proposal.id, 'approve');

    expect(await wire('500.10')).toMatchObject({
      decision: 'deny',
      reasons: [{ code: 'params_not_approved' }, { proposal: expect.any(String) }],
    });
    expect((await move.authorize({ ...request('50.01'), operationId: 'other' })).decision).toBe(
      'deny',
    );
    expect((await new Move(team).authorize(request('50.01'))).decision).toBe('deny');
    const asRefund = { ...request('50.01'), action: 'refund' };
    await ok(team.admin.put('/actions/refund', { approval: 'always' }));
    expect((await move.authorize(asRefund)).decision).toBe('deny');
    await ok(team.admin.put('/actions/refund', { limit }));
    expect((await wire('50.01')).decision).toBe('allow');
  });

  it('does not ask again for what was rejected, edited away, paused or has no operation', async () => {
    const [rejected, edited, other] = [wiring(), wiring(), wiring()];
    await decide(await rejected.proposalOf('9.00'), 'reject', { reason: 'No.' });
    expect(codesOf(await rejected.wire('8.00'))).toEqual(['proposal_rejected']);

    await decide(await edited.proposalOf('9.00'), 'edit', { params: usd('5.00') });
    expect(await edited.proposalOf('9.00')).toBeUndefined();
    expect((await edited.wire('5.00')).decision).toBe('allow');

    expect(codesOf(await other.move.check({ action: 'wire' }))).toEqual(['approval_required']);
    await ok(team.admin.post('/actions/wire/pause', { reason: 'Stop.' }));
    await other.wire('9.00');
    await ok(team.admin.post('/actions/wire/resume', { reason: 'Go on.' }));
    expect(await other.move.events('proposal')).toEqual([]);
  });

  it('asks again once an unused approval is withdrawn or a day old', async () => {
    const { wire, proposalOf } = wiring();
    const first = await proposalOf('9.00');
    await decide(first, 'approve');
    expect((await ok(team.agent.post(`/proposals/${first}/withdraw`))).status).toBe('withdrawn');

    const second = await proposalOf('9.00');
    await decide(second, 'approve');
    const decidedAt = later(new Date(), -DAY);
    await desk.context().db.proposal.update({ where: { id: second }, data: { decidedAt } });
    const { reasons } = await wire('9.00');
    expect(reasons).toMatchObject([{ code: 'approval_required' }]);
    expect(new Set([first, second, reasons[0].proposal]).size).toBe(3);

    await expireApprovals(desk.context({ now: later(new Date(), DAY) }));
    expect((await team.agent.get(`/proposals/${second}`)).body.status).toBe('expired');
  });
});

it('leaves an approval alone that the gate does not ask for', async () => {
  const proposal = { action: 'goodwill', operationId: 'gw-1' };
  const sent = await ok(
    team.agent.post('/escalations', { case: 'gw', trigger: 'policy_gap', proposal }),
  );
  expect(await decide(sent.proposal.id, 'approve')).toMatchObject({ expiresAt: null });
});

describe('a limit', () => {
  const refund = (params, move = new Move(team), action = 'refund') =>
    move.authorize({ action, params });

  it('keeps denying what was edited away, after the approval has ended', async () => {
    const move = new Move(team);
    const proposal = {
      action: 'refund',
      operationId: move.operationId,
      params: usd('400.00', 'e'),
    };
    const sent = await ok(
      team.agent.post('/escalations', { case: move.case, trigger: 'policy_gap', proposal }),
    );
    await decide(sent.proposal.id, 'edit', { params: usd('100.00', 'e') });
    await ok(team.agent.post(`/proposals/${sent.proposal.id}/withdraw`));

    expect(codesOf(await refund(proposal.params, move))).toEqual(['params_not_approved']);
    expect((await refund(usd('100.00', 'e'), move)).decision).toBe('allow');
  });

  it('totals across cases, frees what had no effect, and counts what was approved', async () => {
    const [first, over] = [new Move(team), new Move(team)];
    await refund(usd('499.99', 'a'), first);
    expect((await refund(usd('0.01', ' a '))).decision).toBe('allow');
    const { reasons } = await refund(usd('0.001', 'a'), over);
    expect(reasons).toMatchObject([
      { code: 'limit_exceeded', detail: expect.stringContaining('$500.001') },
    ]);

    await decide(reasons[0].proposal, 'approve');
    expect((await refund(usd('0.001', 'a'), over)).decision).toBe('allow');
    await ok(first.readBack('no_effect'));
    expect((await refund(usd('499.99', 'a'))).decision).toBe('deny');
    expect((await refund(usd('499.989', 'a'))).decision).toBe('allow');
  });

  it.each([
    { amount: '1.00', currency: 'USD' },
    usd('1.00', ''),
    usd('1.00', { id: 1 }),
    usd(1),
    usd('0.00'),
    usd('-1.00'),
    usd('1e2'),
    usd('1,00'),
    { ...usd('1.00'), currency: 'EUR' },
    { ...usd('1.00'), currency: undefined },
  ])('cannot judge %j, and proposes nothing', async (params) => {
    const move = new Move(team);
    expect(await refund(params, move)).toMatchObject({
      decision: 'unknown',
      reasons: [{ code: 'limit_unclear' }],
    });
    expect(await move.events('proposal')).toEqual([]);
  });

  it('counts what was authorised before it was set, or under another key', async () => {
    const credit = (params) => refund(params, new Move(team), 'credit');
    await ok(team.admin.put('/actions/credit', {}));
    await credit({ ...usd('300.00', 'b'), customer: 'C-1' });
    await ok(team.admin.put('/actions/credit', { limit }));
    expect((await credit(usd('300.00', 'b'))).decision).toBe('deny');

    await ok(team.admin.put('/actions/credit', { limit: { ...limit, per: 'customer' } }));
    expect((await credit({ ...usd('300.00', 'c'), customer: 'C-1' })).decision).toBe('deny');
    expect((await credit({ ...usd('300.00', 'b'), customer: 'b' })).decision).toBe('allow');
  });
});
