import { createHash } from 'node:crypto';
import { beforeAll, describe, expect, it } from 'vitest';
import { DAY, later } from '@/lib/core/time';
import { writeRecord } from '@/lib/records/write-record';
import { newRecord } from '@/lib/sources/record-schema';
import { balanced, declareCutover, exception, Move, ok, type Team } from '../fixtures/migration';
import { setUpDesk } from '../support/vitest';

const desk = setUpDesk();
let team: Team;
beforeAll(async () => void (team = await declareCutover(desk)));

describe('a blocked record', () => {
  it('scenario 2: opens one hold with its owner before anyone asks, and the gate denies', async () => {
    const move = await Move.ready(team);
    await move.reconcile('A', 13, exception);
    const holds = await move.holds();
    expect(holds).toMatchObject([{ title: 'Exception in A', owner: team.owner.email }]);

    const reason = { code: 'record_blocked', scope: 'A', owner: team.owner.email };
    expect(await move.authorize()).toMatchObject({
      decision: 'deny',
      reasons: [{ ...reason, source: 'reconciliation', hold: holds[0]?.id }],
    });
    expect(await move.holds()).toHaveLength(1);
    expect((await team.agent.get(`/cases/${move.case}`)).body).toMatchObject({
      holds: [{ ...holds[0], refused: ['cutover'] }],
    });
  });

  it.each(['012', '021', '102', '120', '201', '210'])(
    'scenario 7: is never outvoted by two approvals, arriving as %s',
    async (order) => {
      const move = await Move.ready(team);
      const arrivals = [
        () => move.push('launch-approval', { version: 2, state: 'clear' }),
        () => move.push('security-approval', { version: 2, state: 'clear' }),
        () => move.reconcile('A', 13, exception),
      ];
      for (const index of order) await arrivals[Number(index)]?.();
      expect(await move.authorize()).toMatchObject({
        decision: 'deny',
        reasons: [{ owner: team.owner.email }],
      });
    },
  );

  it('scenario 11: keeps its hold until it is reconciled and signed, and then the agent is told', async () => {
    const move = await Move.ready(team);
    await move.reconcile('A', 13, exception);
    const [hold] = await move.holds();
    const reconciled = await move.reconcile('A', 14, balanced);
    expect(await move.holds()).toMatchObject([{ id: hold?.id, code: 'receipt_required' }]);

    await ok(move.sign(reconciled));
    expect(await move.holds()).toEqual([]);
    expect(await move.events('hold.closed')).toMatchObject([{ subjectId: hold?.id }]);
    expect(await move.events('hold.closed', team.executor)).toHaveLength(1);
    expect((await move.authorize()).decision).toBe('allow');
  });

  it('cannot have its hold closed by hand', async () => {
    const move = await Move.ready(team);
    await move.reconcile('A', 13, exception);
    const [hold] = await move.holds();
    const closed = await team.owner.post(`/holds/${hold?.id}/close`, { reason: 'It is fine.' });
    expect(closed.status).toBe(409);
  });

  it('is hidden from the executors of other actions', async () => {
    const move = await Move.ready(team);
    await move.reconcile('A', 13, exception);
    const [hold] = await move.holds();
    const stranger = await desk.key('executor', { actions: ['refund'] });

    expect((await stranger.get('/holds')).body).toMatchObject({ items: [] });
    expect((await stranger.get(`/holds/${hold?.id}`)).status).toBe(403);
    expect(await move.events('hold', stranger)).toEqual([]);
    const own = await team.executor.get(`/holds/${hold?.id}`);
    expect(own.body).toMatchObject({ record: null, gate: [{ decision: 'deny' }] });
  });
});

describe('scopes', () => {
  it('scenario 3: come from the protected list, whatever the request mentions', async () => {
    const move = await Move.ready(team, ['A']);
    expect(await move.authorize({ params: { scopes: ['A'] }, scopes: ['A'] })).toMatchObject({
      decision: 'deny',
      reasons: [{ code: 'receipt_required', scope: 'B' }],
    });
  });

  it('open one hold for twenty checks while one is missing, until it leaves the list', async () => {
    const move = await Move.ready(team);
    await move.list(2, ['A', 'B', 'C']);
    for (let asked = 0; asked < 20; asked++) expect((await move.check()).decision).toBe('unknown');
    expect(await move.holds()).toMatchObject([{ code: 'record_missing', scope: 'C' }]);

    await move.list(3, ['A', 'B']);
    expect(await move.holds()).toEqual([]);
  });

  it.each([[[]], ['A'], [['A', 7]]])('are unknown when the list is %j', async (scopes) => {
    const move = await Move.ready(team);
    await move.list(2, scopes);
    expect(await move.check()).toMatchObject({
      decision: 'unknown',
      reasons: [{ code: 'no_scopes', source: 'cohort-list' }],
    });
  });
});

describe('pushing', () => {
  it('gives the address, and the digest of the canonical form', async () => {
    const move = new Move(team);
    const written = await move.reconcile('A/1', 1, { state: 'clear', content: { b: 1, a: 'é' } });
    const canonical = '{"content":{"a":"é","b":1},"state":"clear"}';
    expect(written.digest).toBe(`sha256:${createHash('sha256').update(canonical).digest('hex')}`);
    expect(written.uri).toBe(`protected://reconciliation/${move.case}/A%2F1`);
  });

  it("scenario 13: orders by the source's version, which may be a time, and stores a repeat once", async () => {
    const move = new Move(team);
    const version = 1_798_200_000_000;
    const first = await move.reconcile('A', version, balanced);
    expect(await move.reconcile('A', 12, exception)).toMatchObject({ current: false });
    expect(await move.reconcile('A', version, balanced)).toMatchObject({ id: first.id });

    const read = await team.agent.get(`/sources/reconciliation/records/${move.case}?scope=A`);
    expect(read.body).toMatchObject({ record: { id: first.id, version }, freshness: 'fresh' });
    expect(await move.holds()).toEqual([]);
  });

  it('scenario 15: makes a version with two contents unknown, until a later one arrives', async () => {
    const move = await Move.ready(team);
    const rival = await move.reconcile('A', 12, { state: 'clear', content: { difference: '1' } });
    expect(rival.warnings).toHaveLength(1);
    expect((await move.sign(rival)).status).toBe(409);
    await move.reconcile('A', 12, balanced);
    expect(await move.authorize()).toMatchObject({
      decision: 'unknown',
      reasons: [{ code: 'record_disputed' }],
    });

    await ok(move.sign(await move.reconcile('A', 13, balanced)));
    expect((await move.authorize()).decision).toBe('allow');
  });

  it('refreshes a stale record with its current version, never with an older one', async () => {
    const move = await Move.ready(team);
    const approval = { case: move.case, version: 2, state: 'clear' };
    const yesterday = desk.context({ actor: team.connector.actor, now: later(new Date(), -DAY) });
    await writeRecord(yesterday, { ...newRecord.parse(approval), key: 'launch-approval' });

    await move.push('launch-approval', { version: 1, state: 'clear' });
    expect(await move.check()).toMatchObject({
      decision: 'unknown',
      reasons: [{ code: 'record_stale', owner: team.launchOwner.email }],
    });
    await move.push('launch-approval', approval);
    expect(await move.holds()).toEqual([]);
    expect((await move.check()).decision).toBe('allow');
  });

  it("scenario 6: is for the source's connector and its domain's owners alone", async () => {
    const move = await Move.ready(team);
    const other = await desk.key('connector', { sources: ['weather'] });
    const record = { case: move.case, scope: 'A', version: 13, ...exception };
    for (const caller of [team.agent, team.executor, team.admin, team.launchOwner, other]) {
      expect((await caller.post('/sources/reconciliation/records', record)).status).toBe(403);
    }
    expect(await move.events('record', other)).toEqual([]);
    expect((await move.check()).decision).toBe('allow');
  });

  it('says what to do about a record that has never arrived', async () => {
    const read = await team.agent.get('/sources/reconciliation/records/unheard-of');
    expect(read.body).toMatchObject({
      record: null,
      freshness: 'missing',
      advice: 'No record has arrived. Do not act until the source answers.',
    });
  });
});
