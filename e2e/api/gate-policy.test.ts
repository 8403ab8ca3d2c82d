import { beforeAll, describe, expect, it } from 'vitest';
import { cutoverPolicy, declareCutover, Move, ok, type Team } from '../fixtures/migration';
import { setUpDesk } from '../support/vitest';

const desk = setUpDesk();
const domain = 'launch';
let team: Team;
beforeAll(async () => {
  team = await declareCutover(desk);
  await ok(team.admin.put('/sources/weather', { domain, whenMissing: 'fail_open' }));
  await ok(team.admin.put('/sources/sketch', { domain, status: 'draft', kind: 'pointer' }));
});

const reversible = (...requires: object[]): object => ({ irreversible: false, requires });
const deputies = (...terms: object[]): object => ({
  owners: ['a@example.com'],
  deputies: terms.map((term) => ({ email: 'b@example.com', ...term })),
});

describe('a policy that the gate would not enforce', () => {
  it.each<[string, object, string]>([
    ['/sources/x', { domain, url: 'https://ledger.example/{cohort}' }, '/url'],
    ['/sources/x', { domain, credential: 'secret' }, '/credential'],
    ['/sources/x', { domain, maxAge: 60 }, ''],
    ['/sources/x', { domain: 'unheard-of' }, '/domain'],
    ['/sources/x', { domain, shape: { type: 'thing' } }, '/shape'],
    ['/sources/x', { domain, shape: { requird: ['total'] } }, '/shape'],
    ['/sources/x', { domain, shape: { $async: true, type: 'object' } }, '/shape'],
    ['/sources/cohort-list', { domain, status: 'draft' }, '/status'],
    ['/actions/x', { approval: 'sometimes' }, '/approval'],
    ['/actions/x', { limit: { amount: 500, currency: 'USD', per: 'orderId' } }, '/limit/amount'],
    ['/actions/x', { limit: { amount: '500.00', currency: 'USD' } }, '/limit/per'],
    ['/actions/x', { requires: [{ source: 'reconciliation', reciept: true }] }, '/requires/0'],
    ['/actions/x', { requires: [{ source: 'unheard-of' }] }, '/requires/0/source'],
    ['/actions/x', reversible({ source: 'sketch' }), '/requires/0/source'],
    ['/actions/x', reversible({ source: 'weather', receipt: true }), '/requires/0/source'],
    ['/actions/x', reversible({ source: 'weather' }, { source: 'weather' }), '/requires/1/source'],
    [
      '/actions/x',
      reversible({ source: 'reconciliation', scopesFrom: 'weather' }),
      '/requires/0/scopesFrom',
    ],
    ['/domains/x', { owners: [] }, '/owners'],
    ['/domains/x', deputies({ from: '2026-03-02', until: '2026-03-01' }), '/deputies/0/until'],
    ['/domains/x', deputies({ until: '1 March' }), '/deputies/0/until'],
    ['/domains/x', deputies({ untill: '2026-03-01' }), '/deputies/0'],
    ['/domains/x', deputies({ until: '2026-03-01' }, {}), '/deputies'],
  ])('is refused at %s: %j', async (path, body, pointer) => {
    const before = await team.admin.get(path);
    const refused = await team.admin.put(path, body);
    expect(refused).toMatchObject({ status: 422, body: { errors: [{ pointer }] } });
    expect((await team.admin.get(path)).body).toEqual(before.body);
  });
});

it('scenario 18: cutover cannot come to fail open, by editing either side', async () => {
  const bySource = await team.admin.put('/sources/launch-approval', {
    domain,
    whenMissing: 'fail_open',
  });
  const byAction = await team.admin.put('/actions/cutover', { requires: [{ source: 'weather' }] });
  expect(bySource).toMatchObject({ status: 422, body: { errors: [{ pointer: '/whenMissing' }] } });
  expect(byAction).toMatchObject({
    status: 422,
    body: { errors: [{ pointer: '/requires/0/source' }] },
  });
  expect((await team.admin.get('/actions/cutover')).body).toMatchObject(cutoverPolicy);
  expect((await team.admin.get('/sources/launch-approval')).body.whenMissing).toBe('fail_closed');
});

it('lets only an owner of its domain promote a draft', async () => {
  await ok(team.admin.put('/sources/outline', { domain, status: 'draft' }));
  expect((await team.owner.post('/sources/outline/promote')).status).toBe(403);
  expect(await ok(team.launchOwner.post('/sources/outline/promote'))).toMatchObject({
    status: 'stable',
  });
  await ok(team.admin.put('/actions/publish', { requires: [{ source: 'outline' }] }));
});

it('says who cannot sign for a domain, until they can', async () => {
  const reviewer = await desk.person('reviewer');
  const policy = { owners: ['New@example.com'], deputies: [reviewer.email] };
  expect(await ok(team.admin.put('/domains/billing', policy))).toMatchObject({
    warnings: [
      'Nobody can sign for this domain.',
      expect.stringContaining('new@example.com is not on this desk'),
      expect.stringContaining('lacks the owner role'),
    ],
  });

  await desk.person('owner', { email: 'new@example.com' });
  expect((await team.admin.get('/domains/billing')).body).toMatchObject({
    warnings: [expect.stringContaining('lacks the owner role')],
  });
});

it('logs each change with before and after, and a repeat not at all', async () => {
  const changed = { ...cutoverPolicy, readbackSeconds: 60 };
  await ok(team.admin.put('/actions/cutover', changed));
  await ok(team.admin.put('/actions/cutover', changed));
  expect((await team.admin.get('/events?type=action.changed')).body).toMatchObject({
    items: [{ data: { before: { readbackSeconds: 300 }, after: { readbackSeconds: 60 } } }],
  });
});

it('groups the contracts for an agent, and shows a connector only its own', async () => {
  expect((await team.agent.get('/sources')).body).toMatchObject({
    gates: expect.arrayContaining([expect.objectContaining({ key: 'reconciliation' })]),
    pointers: [{ key: 'sketch' }],
    identity: [],
  });
  const connector = await desk.key('connector', { sources: ['weather'] });
  expect((await connector.get('/sources')).body).toMatchObject({ items: [{ key: 'weather' }] });
  expect((await connector.get('/sources/reconciliation')).status).toBe(403);
});

it('gives an action without a policy to the admins, until it has one', async () => {
  const admin = await desk.person('admin');
  const move = new Move(team);
  expect(await move.check({ action: 'purge' })).toMatchObject({
    decision: 'unknown',
    reasons: [{ code: 'no_policy', owner: admin.email }],
  });
  expect((await admin.get('/holds?owner=me')).body).toMatchObject({ items: [{ mine: true }] });

  await ok(admin.put('/actions/purge', {}));
  expect(await move.holds()).toEqual([]);
});

it('lets a reversible action pass a silent fail-open source, with a warning', async () => {
  await ok(team.admin.put('/actions/notify', reversible({ source: 'weather' })));
  const move = new Move(team);
  expect(await move.authorize({ action: 'notify' })).toMatchObject({
    decision: 'allow',
    warnings: [{ code: 'record_missing', source: 'weather' }],
  });
  expect(await move.holds()).toEqual([]);
});

it('does not rely on a record that is out of shape, nor on the one before it', async () => {
  const shape = { type: 'object', properties: { at: { type: 'string', format: 'date' } } };
  await ok(team.admin.put('/sources/launch-approval', { domain, shape }));
  const move = await Move.ready(team);
  const record = { version: 2, state: 'clear', content: { at: 'soon' } };
  const { warnings } = await move.push('launch-approval', record);
  expect(warnings).toEqual([expect.stringContaining('content/at')]);
  expect(await move.check()).toMatchObject({
    decision: 'unknown',
    reasons: [{ code: 'record_out_of_shape' }],
  });

  await ok(team.admin.put('/sources/launch-approval', { domain }));
  expect(await move.holds()).toEqual([]);
});

it('removes what nothing rests on, and logs its terms', async () => {
  await ok(team.admin.put('/domains/typo', { owners: [team.owner.email] }));
  await ok(team.admin.put('/sources/typo', { domain: 'typo' }));
  await ok(team.admin.put('/actions/typo', { requires: [{ source: 'typo' }] }));
  expect((await team.admin.delete('/domains/typo')).body.detail).toContain('in use by 1 source');
  expect((await team.admin.delete('/sources/typo')).body.detail).toContain('in use by 1 action');

  for (const path of ['/actions/typo', '/sources/typo', '/domains/typo']) {
    await ok(team.admin.delete(path));
    expect((await team.admin.get(path)).status).toBe(404);
  }
  const { items } = await ok(team.agent.get('/events?type=source.removed'));
  expect(items).toMatchObject([{ data: { key: 'typo', before: { domain: 'typo' }, after: null } }]);

  await new Move(team).check();
  expect((await team.admin.delete('/actions/cutover')).status).toBe(409);
});
