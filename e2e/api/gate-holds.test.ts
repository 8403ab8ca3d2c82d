import { beforeAll, describe, expect, it } from 'vitest';
import { HOUR, later } from '@/lib/core/time';
import { climbHolds } from '@/lib/holds/climb-holds';
import {
  balanced,
  cutoverPolicy,
  declareCutover,
  exception,
  Move,
  ok,
  type Team,
} from '../fixtures/migration';
import { setUpDesk, type TestPerson } from '../support/vitest';

const desk = setUpDesk();
const domain = 'data-integrity';
let team: Team;
let first: TestPerson, second: TestPerson, lapsed: TestPerson;
let people;
beforeAll(async () => {
  team = await declareCutover(desk);
  [first, second, lapsed] = [
    await desk.person('owner'),
    await desk.person('owner'),
    await desk.person('owner'),
  ];
  const deputies = [{ email: lapsed.email, until: '2020-01-01' }, first.email, second.email];
  people = { owners: [team.owner.email], deputies, answerSeconds: 3600 };
  await ok(team.admin.put(`/domains/${domain}`, people));
});

async function held(by?) {
  const move = await Move.ready(team);
  const record = await move.reconcile('A', 13, exception, by);
  const [hold] = await move.holds();
  return { move, record, path: `/holds/${hold.id}`, hold };
}

const climbAfter = (hours) => climbHolds(desk.context({ now: later(new Date(), hours * HOUR) }));

it('tells a waiting caller of a refusal and of a signature', async () => {
  const { move, record, path } = await held();
  const reason = 'Explain the late fee first.';
  const refused = await move.waitForChange();
  expect((await team.owner.post(`${path}/decline`, { reason, version: 12 })).status).toBe(409);
  expect((await team.launchOwner.post(`${path}/decline`, { reason })).status).toBe(403);
  await ok(team.owner.post(`${path}/decline`, { reason, version: 13 }));
  expect(await refused.answer).toMatchObject({ decision: 'deny', reasons: [{ declined: reason }] });
  expect((await team.agent.get(`/cases/${move.case}/context`)).body).toContain(
    'Explain the late fee',
  );

  const closed = team.executor.get(`${path}?wait=25`);
  const signed = await move.waitForChange();
  await ok(move.sign(record));
  expect((await signed.answer).decision).toBe('allow');
  expect((await closed).body.status).toBe('closed');
});

it('asks the owner again when a refused record has a new version', async () => {
  const { move, path } = await held();
  await ok(team.owner.post(`${path}/decline`, { reason: 'No.' }));
  await move.reconcile('A', 13, exception);
  await climbAfter(1.5);
  expect(await move.holds()).toMatchObject([
    { declined: { reason: 'No.' }, owner: team.owner.email },
  ]);

  await move.reconcile('A', 14, balanced);
  expect(await move.holds()).toMatchObject([{ declined: null, code: 'receipt_required' }]);
});

it('climbs to each current deputy in turn, and is never lifted by time', async () => {
  const { move } = await held();
  const owners = [];
  for (const hours of [0.5, 1.1, 1.5, 2.2, 100]) {
    await climbAfter(hours);
    owners.push((await move.holds())[0].owner);
  }
  expect(owners).toEqual([team.owner, first, first, second, second].map(({ email }) => email));
  expect(await move.events('hold.climbed')).toHaveLength(2);
  expect(await move.authorize()).toMatchObject({
    decision: 'deny',
    reasons: [{ owner: second.email }],
  });
});

it('is passed only to someone who could sign, and never names the record’s author', async () => {
  const { move, path, hold } = await held(team.owner);
  expect(hold.owner).toBe(first.email);
  expect((await team.owner.get(path)).body.colleagues).toMatchObject([{ email: second.email }]);
  for (const { email: to } of [team.owner, lapsed, team.launchOwner]) {
    expect((await first.post(`${path}/pass`, { to })).status).toBe(422);
  }
  await ok(first.post(`${path}/pass`, { to: second.email }));
  expect(await move.holds()).toMatchObject([{ owner: second.email }]);
  expect((await lapsed.get('/holds?owner=me')).body.items).toEqual([]);
});

it('a manual hold denies every action until its own domain closes it', async () => {
  const move = await Move.ready(team);
  const supervisor = await desk.person('supervisor');
  const body = { case: move.case, domain, reason: 'The bank has called.' };
  expect((await supervisor.post('/holds', { ...body, domain: 'none' })).status).toBe(422);
  const { id } = await ok(supervisor.post('/holds', body));
  expect((await ok(supervisor.post('/holds', body))).id).toBe(id);

  expect(await move.authorize()).toMatchObject({
    decision: 'deny',
    reasons: [{ code: 'manual_hold', hold: id, owner: team.owner.email }],
  });
  expect((await team.executor.get(`/holds/${id}`)).body.openedBy).toBe(supervisor.name);
  for (const other of [supervisor, team.launchOwner, await desk.person('admin')]) {
    expect((await other.post(`/holds/${id}/close`, { reason: 'r' })).status).toBe(403);
  }
  await ok(team.owner.post(`/holds/${id}/close`, { reason: 'It was about another account.' }));
  expect((await move.authorize()).decision).toBe('allow');
});

describe('a notice', () => {
  async function takeNotices(person = team.owner) {
    const { items } = await ok(person.get('/notices?status=open&owner=me'));
    for (const { id } of items) await ok(person.post(`/notices/${id}/acknowledge`));
    return items.map(({ detail }) => detail);
  }

  it('tells of a policy that was loosened while it blocked something, and of no other edit', async () => {
    const { move } = await held();
    await takeNotices();
    await ok(team.admin.put('/actions/cutover', { ...cutoverPolicy, readbackSeconds: 60 }));
    await ok(team.admin.put('/sources/launch-approval', { domain: 'launch', maxAgeSeconds: 9999 }));
    expect([await takeNotices(), await takeNotices(team.launchOwner)]).toEqual([[], []]);

    const requires = cutoverPolicy.requires.slice(0, 2);
    await ok(
      team.admin.put('/actions/cutover', { ...cutoverPolicy, readbackSeconds: 60, requires }),
    );
    expect((await move.check()).decision).toBe('allow');
    expect((await team.owner.get('/overview')).body.notices).toEqual({ mine: 1 });
    expect(await takeNotices()).toEqual([
      expect.stringMatching(/loosened.*no longer requires reconciliation/),
    ]);
    await ok(team.admin.put('/actions/cutover', cutoverPolicy));
    await takeNotices();
  });

  it('stays with the owners whom an admin has replaced', async () => {
    await held();
    const usurper = await desk.person(['admin', 'owner']);
    await ok(usurper.put(`/domains/${domain}`, { owners: [usurper.email] }));
    const [notice] = (await usurper.get('/notices?status=open')).body.items;
    expect((await usurper.post(`/notices/${notice.id}/acknowledge`)).status).toBe(403);
    expect(await takeNotices()).toEqual([expect.stringContaining(`${usurper.email} is an owner`)]);
    await ok(team.admin.put(`/domains/${domain}`, people));
  });

  it('tells of a change between an allow and its readback', async () => {
    const move = await Move.ready(team);
    await move.authorize();
    await move.reconcile('B', 12, balanced);
    await move.reconcile('A', 13, exception);
    const { changes } = await ok(move.readBack('confirmed'));
    await move.reconcile('A', 14, exception);

    const detail = expect.stringContaining(
      'version 13 of reconciliation for A arrived, and is blocked',
    );
    expect(changes).toMatchObject([{ detail }]);
    expect(await takeNotices()).toEqual([detail]);
  });
});
