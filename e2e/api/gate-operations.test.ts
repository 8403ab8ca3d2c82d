import { beforeAll, describe, expect, it } from 'vitest';
import { DAY, later, MINUTE } from '@/lib/core/time';
import { authorizeAction } from '@/lib/gate/authorize-action';
import {
  cutoverPolicy,
  declareCutover,
  exception,
  Move,
  ok,
  type Team,
} from '../fixtures/migration';
import { setUpDesk } from '../support/vitest';

const desk = setUpDesk();
let team: Team;
beforeAll(async () => {
  team = await declareCutover(desk);
  await ok(team.admin.put('/actions/notify', { irreversible: false, domain: 'data-integrity' }));
});

const codesOf = ({ reasons }: { reasons: { code: string }[] }): string[] =>
  reasons.map(({ code }) => code);

describe('authorize', () => {
  it('scenario 1: allows once, and the operation is complete only after its readback', async () => {
    const move = await Move.ready(team);
    const path = `/gate/operations/${move.operationId}`;
    expect((await move.check({ operationId: move.operationId })).decision).toBe('allow');
    expect((await team.executor.get(path)).status).toBe(404);

    const params = { target: 'ledger-v2' };
    expect(await move.authorize({ params })).toMatchObject({ decision: 'allow', reasons: [] });
    expect((await team.agent.get(path)).body).toMatchObject({ status: 'authorized', params });
    expect(codesOf(await move.authorize())).toEqual(['already_authorized']);
    expect(codesOf(await move.authorize({ operationId: 'another' }))).toEqual(['once_per_case']);
    expect(await move.holds()).toEqual([]);

    expect((await team.agent.post(`${path}/readback`, { outcome: 'confirmed' })).status).toBe(403);
    expect((await move.readBack('confirmed')).body).toMatchObject({ status: 'confirmed' });
    expect((await move.readBack('no_effect')).status).toBe(409);
    expect((await move.authorize()).decision).toBe('deny');
  });

  it('never replays an allow for an Idempotency-Key', async () => {
    const move = await Move.ready(team);
    const body = { case: move.case, action: 'cutover', operationId: move.operationId };
    const send = () => team.executor.post('/gate/authorize', body, { 'idempotency-key': 'one' });
    expect((await send()).body).toMatchObject({ decision: 'allow' });
    expect((await send()).body).toMatchObject({ decision: 'deny' });
  });

  it("is for the action's own executors", async () => {
    const move = await Move.ready(team);
    const stranger = await desk.key('executor', { actions: ['refund'] });
    const body = { case: move.case, action: 'cutover', operationId: move.operationId };
    expect((await stranger.post('/gate/authorize', body)).status).toBe(403);

    await move.authorize();
    const path = `/gate/operations/${move.operationId}`;
    expect((await stranger.get(path)).status).toBe(403);
    expect((await stranger.post(`${path}/readback`, { outcome: 'no_effect' })).status).toBe(403);
  });

  it('denies an operation that a person has rejected', async () => {
    const move = await Move.ready(team);
    const { proposal } = await ok(
      team.agent.post<{ proposal: { id: string } }>('/escalations', {
        case: move.case,
        trigger: 'policy_gap',
        proposal: { action: 'cutover', operationId: move.operationId },
      }),
    );
    const supervisor = await desk.person('supervisor');
    const decision = { decision: 'reject', reason: 'Not this week.' };
    await ok(supervisor.post(`/proposals/${proposal.id}/decision`, decision));
    expect(codesOf(await move.authorize())).toEqual(['proposal_rejected']);
  });

  it('allows an edited operation only with the parameters that were approved', async () => {
    const move = await Move.ready(team);
    const proposal = { action: 'cutover', operationId: move.operationId, params: { rows: 740 } };
    const sent = await ok(
      team.agent.post('/escalations', { case: move.case, trigger: 'policy_gap', proposal }),
    );
    const supervisor = await desk.person('supervisor');
    const params = { rows: 500 };
    await ok(
      supervisor.post(`/proposals/${sent.proposal.id}/decision`, { decision: 'edit', params }),
    );

    expect(codesOf(await move.authorize({ params: proposal.params }))).toEqual([
      'params_not_approved',
    ]);
    expect((await move.authorize({ params })).decision).toBe('allow');
  });

  it('judges records as they are once it has its locks', async () => {
    const move = await Move.ready(team);
    const ctx = {
      ...desk.context({ actor: team.executor.actor }),
      clock: () => later(new Date(), DAY),
    };
    const request = {
      case: move.case,
      action: 'cutover',
      operationId: move.operationId,
      params: {},
    };

    expect(codesOf(await authorizeAction(ctx, request))).toContain('record_stale');
  });

  it('takes no misnamed scope for the whole case, unless it blocks', async () => {
    const move = await Move.ready(team);
    const record = { version: 2, cohort_id: 'B', summary: '' };

    await expect(move.push('launch-approval', { ...record, state: 'clear' })).rejects.toThrow(
      '422',
    );
    const { warnings } = await move.push('launch-approval', { ...record, state: 'blocked' });
    expect(warnings).toEqual([expect.stringContaining('cohort_id')]);
    expect((await move.authorize()).decision).toBe('deny');
  });
});

describe('a past decision', () => {
  it('is listed, opened with its inputs, and replayed after the facts have changed', async () => {
    const move = await Move.ready(team);
    const blocked = await move.reconcile('A', 13, exception);
    const { id } = await move.authorize();
    await ok(move.sign(blocked));
    await move.authorize();

    const listed = await ok(team.owner.get(`/gate/decisions?case=${move.case}&decision=deny`));
    expect(listed.items).toMatchObject([{ id, call: 'authorize' }]);
    const opened = await ok(team.owner.get(`/gate/decisions/${id}`));
    expect(opened.askedBy).toBe(team.executor.name);
    expect(opened.inputs.records).toContainEqual(
      expect.objectContaining({ digest: blocked.digest, receiptId: null }),
    );
    expect(await ok(team.owner.get(`/gate/decisions/${id}/replay`))).toEqual({
      outcome: 'same',
      replayed: { decision: 'deny', findings: opened.findings },
    });

    const stranger = await desk.key('executor', { actions: ['refund'] });
    expect((await stranger.get(`/gate/decisions/${id}`)).status).toBe(403);
    expect((await stranger.get('/gate/decisions?action=cutover')).body.items).toEqual([]);
    expect((await stranger.get('/gate/operations')).body.items).toEqual([]);
  });

  it('says so when its inputs were erased', async () => {
    const { id } = await new Move(team).check();
    const data = { payload: { update: { salt: null, text: null } } };
    await desk.context().db.gateDecision.update({ where: { id }, data });
    expect((await team.owner.get(`/gate/decisions/${id}`)).body.inputs).toBeNull();
    expect((await team.owner.get(`/gate/decisions/${id}/replay`)).body.outcome).toBe('erased');
  });
});

it('a dry run tries a policy, and leaves no decision, hold or case', async () => {
  const move = await Move.ready(team, ['A']);
  const run = (more = {}) =>
    ok(team.admin.post('/gate/dry-run', { case: move.case, action: 'cutover', ...more }));

  expect(await run()).toMatchObject({ decision: 'deny', isKnownCase: true });
  const policy = { requires: [{ source: 'launch-approval' }] };
  expect(await run({ policy })).toMatchObject({ findings: [{ code: 'record_clear' }] });
  await expect(run({ policy: { requires: [{ source: 'none' }] } })).rejects.toThrow('422');
  expect(await run({ case: 'misspelt' })).toMatchObject({
    decision: 'unknown',
    isKnownCase: false,
  });

  expect(await move.holds()).toEqual([]);
  expect(await move.events('gate')).toEqual([]);
  expect((await team.agent.get('/cases/misspelt')).status).toBe(404);
});

it.each(['/actions/cutover', '/gate'])('%s/pause denies, and opens no hold', async (path) => {
  const move = await Move.ready(team);
  await ok(team.admin.post(`${path}/pause`, { reason: 'Incident 12' }));
  await ok(team.admin.put('/actions/cutover', cutoverPolicy));
  expect(await move.authorize()).toMatchObject({
    decision: 'deny',
    reasons: [{ code: 'paused', detail: expect.stringContaining('Incident 12') }],
  });
  expect((await move.check({ action: 'notify' })).decision).toBe(
    path === '/gate' ? 'deny' : 'allow',
  );
  expect(await move.holds()).toEqual([]);

  const { answer } = await move.waitForChange();
  await ok(team.admin.post(`${path}/resume`, { reason: 'It is over.' }));
  expect((await answer).decision).toBe('allow');
});

describe('a readback', () => {
  it('of no effect frees the operation, and a later effect is a bypass', async () => {
    const move = await Move.ready(team);
    await move.authorize();
    await ok(move.readBack('no_effect'));
    expect((await move.authorize()).decision).toBe('allow');

    await ok(move.readBack('no_effect'));
    expect((await move.readBack('confirmed')).body).toMatchObject({ status: 'unauthorized' });
  });

  it('of a mismatch blocks the action until an owner closes its hold', async () => {
    const move = new Move(team);
    await move.authorize({ action: 'notify' });
    await ok(move.readBack('mismatch'));
    await ok(move.readBack('no_effect'));
    expect(codesOf(await move.check({ action: 'notify' }))).toEqual(['readback_mismatch']);

    const [hold] = await move.holds();
    const close = [`/holds/${hold?.id}/close`, { reason: 'Put right by hand.' }] as const;
    expect((await team.launchOwner.post(...close)).status).toBe(403);
    expect(await ok(team.owner.post(...close))).toMatchObject({ closedBy: team.owner.name });
    expect((await move.check({ action: 'notify' })).decision).toBe('allow');
  });

  it.each([
    ['comes late', (move: Move) => move.readBack('confirmed')],
    [
      'is given up on by the owner',
      async (move: Move) =>
        team.owner.post(`/holds/${(await move.holds())[0]?.id}/close`, { reason: 'I looked.' }),
    ],
  ])('that is overdue blocks the action, until it %s', async (_, lift) => {
    const move = new Move(team);
    const past = desk.context({ actor: team.executor.actor, now: later(new Date(), -6 * MINUTE) });
    const request = { case: move.case, action: 'notify', params: {} };
    await authorizeAction(past, { ...request, operationId: move.operationId });
    expect(await move.check(request)).toMatchObject({
      decision: 'unknown',
      reasons: [{ code: 'readback_overdue', owner: team.owner.email }],
    });

    expect((await lift(move)).status).toBe(200);
    expect((await move.check(request)).decision).toBe('allow');
    expect(await move.holds()).toEqual([]);
  });

  it('scenario 28: of an effect that was never authorised raises one hold', async () => {
    const move = await Move.ready(team);
    expect((await move.readBack('confirmed')).status).toBe(404);

    const target = { case: move.case, action: 'cutover' };
    await ok(move.readBack('confirmed', target));
    await ok(move.readBack('confirmed', target));
    expect(await move.holds()).toMatchObject([
      { code: 'unauthorized_effect', owner: team.owner.email, operationId: move.operationId },
    ]);
    expect((await move.authorize()).decision).toBe('deny');
  });

  it('scenario 27: that never comes opens a hold, whatever the agent says', async () => {
    const policy = { irreversible: false, domain: 'data-integrity', readbackSeconds: 1 };
    await ok(team.admin.put('/actions/announce', policy));
    const executor = await desk.key('executor', { actions: ['announce'] });
    const move = new Move({ ...team, executor });
    await move.authorize({ action: 'announce' });
    await ok(
      team.agent.post(`/cases/${move.case}/facts`, {
        items: [{ name: 'Announced', value: 'done' }],
      }),
    );

    await expect
      .poll(() => move.holds(), { timeout: 20_000 })
      .toMatchObject([{ code: 'readback_overdue', owner: team.owner.email }]);
    expect(
      (await team.owner.get(`/gate/operations?held=true&case=${move.case}`)).body,
    ).toMatchObject({
      items: [{ status: 'authorized', overdue: true }],
    });
  });

  it('cannot confirm an effect on another case', async () => {
    const move = await Move.ready(team);
    await move.authorize();
    expect((await move.readBack('confirmed', { case: 'elsewhere' })).status).toBe(409);
  });
});
