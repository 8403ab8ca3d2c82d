import { beforeAll, expect, it } from 'vitest';
import {
  balanced,
  declareCutover,
  exception,
  Move,
  ok,
  packetFor,
  type Team,
} from '../fixtures/migration';
import { setUpDesk, type TestKey } from '../support/vitest';

const desk = setUpDesk();
let team: Team;
let steward: TestKey;
beforeAll(async () => {
  team = await declareCutover(desk);
  steward = await desk.key('steward', { domains: ['data-integrity'] });
});

async function blocked() {
  const move = await Move.ready(team);
  return { move, record: await move.reconcile('A', 13, exception) };
}

it('joins the hold of its record once, and retracting it closes nothing', async () => {
  const { move, record } = await blocked();
  const { status, body: packet } = await steward.post('/packets', packetFor(record));
  expect(status).toBe(201);
  expect(packet.checks.filter(({ passed }) => passed)).toHaveLength(7);
  expect((await steward.post('/packets', packetFor(record))).body.id).toBe(packet.id);
  expect(await move.holds()).toMatchObject([{ id: packet.hold, owner: team.owner.email }]);

  const another = await desk.key('steward', { domains: ['data-integrity'] });
  expect((await another.post(`/packets/${packet.id}/retract`)).status).toBe(403);
  await ok(steward.post(`/packets/${packet.id}/retract`));
  expect(await ok(team.owner.get(`/holds/${packet.hold}`))).toMatchObject({
    status: 'open',
    packets: [{ status: 'retracted', sender: { name: steward.name }, taskId: 'task-7' }],
  });
});

it('reads a packet as a model may write it', async () => {
  const { record } = await blocked();
  const written = {
    effective_version: 'v13',
    source_digest: record.digest.slice(7).toUpperCase(),
    cohort_id: undefined,
  };
  expect((await steward.post('/packets', packetFor(record, written))).status).toBe(201);
});

it('scenario 5: an invented source, a borrowed digest or an expired packet is refused and logged', async () => {
  const move = await Move.ready(team);
  const record = await move.reconcile('A', 12, balanced);
  const other = await move.reconcile('B', 11, exception);
  const cases = [
    [{ source_uri: `protected://invented/${move.case}/A` }, ['source']],
    [{ source_uri: 'protected://reconciliation/%00/%E0' }, ['source']],
    [{ source_digest: other.digest }, ['digest', 'blocking']],
    [{ expires_at: '2020-01-01T00:00:00Z' }, ['blocking', 'expiry']],
    [{ cohort_id: 'B', effective_version: 11 }, ['scope', 'version', 'blocking']],
  ];
  for (const [index, [changes, failed]] of cases.entries()) {
    const headers = index % 2 ? { 'idempotency-key': `refused-${index}` } : {};
    const { status, body } = await steward.post('/packets', packetFor(record, changes), headers);
    expect(status).toBe(422);
    expect(body.checks.filter(({ passed }) => !passed).map(({ name }) => name)).toEqual(failed);
    expect(body.errors).toHaveLength(failed.length);
  }
  expect(await move.holds()).toEqual([]);
  expect(await move.events('packet.refused')).toHaveLength(cases.length);
  expect((await move.authorize()).decision).toBe('allow');
});

it('leaves no case behind when it names another than its record’s', async () => {
  const { record } = await blocked();
  const { body } = await steward.post('/packets', packetFor(record, { case_id: 'made-up' }));
  expect(body.errors).toMatchObject([{ pointer: '/case_id' }]);
  expect((await team.agent.get('/cases/made-up')).status).toBe(404);
});

it('scenario 6: a steward of another domain is refused, whatever owner it claims', async () => {
  const { move, record } = await blocked();
  const outsider = await desk.key('steward', { domains: ['launch'] });
  const packet = packetFor(record, { owner: 'data-integrity' });
  for (const sender of [outsider, team.agent]) {
    expect((await sender.post('/packets', packet)).status).toBe(403);
  }
  const [hold] = await move.holds();
  expect((await team.owner.get(`/holds/${hold.id}`)).body.packets).toEqual([]);
});

it('scenario 12: its expiry lifts nothing', async () => {
  const { move, record } = await blocked();
  const { id, hold } = await ok(steward.post('/packets', packetFor(record)));
  await desk.context().db.packet.update({ where: { id }, data: { expiresAt: new Date() } });

  expect(await move.authorize()).toMatchObject({ decision: 'deny', reasons: [{ hold }] });
  expect((await team.owner.get(`/holds/${hold}`)).body).toMatchObject({
    status: 'open',
    packets: [{ status: 'expired' }],
  });
});

it('is replayed for its Idempotency-Key after the record has moved on', async () => {
  const { move, record } = await blocked();
  const send = () => steward.post('/packets', packetFor(record), { 'idempotency-key': move.case });
  const first = await send();
  await move.reconcile('A', 14, balanced);
  expect(await send()).toMatchObject({ status: 201, body: first.body });
});
