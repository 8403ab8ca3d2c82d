import { beforeAll, describe, expect, it } from 'vitest';
import { serveSource, silence } from '../fixtures/fetched-source';
import {
  balanced,
  declareCutover,
  exception,
  Move,
  ok,
  packetFor,
  type Team,
} from '../fixtures/migration';
import { setUpDesk } from '../support/vitest';

const desk = setUpDesk();
const domain = 'data-integrity';
const clear = { version: 12, ...balanced };
let team: Team;
beforeAll(async () => void (team = await declareCutover(desk)));

let made = 0;

/** A fetched source of its own, which alone `notify` now requires. */
async function fetched(answer, terms = {}, action = {}, requirement = {}) {
  const source = await serveSource(answer);
  const key = `ledger-${++made}`;
  const { credential, ...contract } = { domain, url: source.url, timeoutSeconds: 1, ...terms };
  await ok(team.admin.put(`/sources/${key}`, { ...contract, credential }));
  await ok(
    team.admin.put('/actions/notify', { ...action, requires: [{ source: key, ...requirement }] }),
  );

  const move = new Move(team);
  const request = { action: 'notify', operationId: move.operationId };
  return {
    source,
    key,
    contract,
    move,
    check: (more = {}) => move.check({ ...request, ...more }),
    authorize: (more = {}) => move.authorize({ ...request, ...more }),
  };
}

it('scenario 14: an exception that the source tells nobody of is found', async () => {
  const { source, move, check, authorize } = await fetched(clear);
  expect((await check()).decision).toBe('allow');

  source.answer = { version: 13, ...exception };
  expect(await authorize()).toMatchObject({
    decision: 'deny',
    reasons: [{ code: 'record_blocked' }],
  });
  expect(await move.holds()).toMatchObject([{ owner: team.owner.email }]);
  expect(await move.events('record')).toHaveLength(2);
});

it('still requires the whole case after an agent has read one scope', async () => {
  const { source, key, move, authorize } = await fetched(clear);
  await ok(team.agent.get(`/sources/${key}/records/${move.case}?scope=A`));
  source.answer = { version: 13, ...exception };

  const { reasons } = await authorize();
  expect(reasons.map(({ scope }) => scope ?? 'whole').sort()).toEqual(['A', 'whole']);
});

it('refuses a signature on a version that the source has quietly left behind', async () => {
  const { source, key, move } = await fetched({ version: 13, ...exception });
  const { record } = await ok(team.agent.get(`/sources/${key}/records/${move.case}`));
  source.answer = { version: 14, ...exception };

  expect(await move.sign(record)).toMatchObject({
    status: 409,
    body: { current: { version: 14 } },
  });
});

it('counts a 404 as a failure only until the source has given a record', async () => {
  const absent = (response) => response.writeHead(404).end();
  const { source, key, check } = await fetched(absent);
  const condition = async () => (await ok(team.admin.get(`/sources/${key}`))).condition;
  await check();
  expect(await condition()).toBe('failing');

  source.answer = clear;
  await check();
  source.answer = absent;
  await check({ case: 'another' });
  expect(await condition()).toBe('fresh');
});

it('scenario 16: twenty checks of a silent source give twenty unknowns and one hold', async () => {
  const { source, key, move, check } = await fetched(clear);
  await check();
  source.answer = silence;

  const answers = await Promise.all(Array.from({ length: 20 }, () => check()));
  expect(answers.map(({ decision }) => decision)).toEqual(Array(20).fill('unknown'));
  expect(await move.holds()).toMatchObject([{ code: 'source_unreachable' }]);
  expect((await team.owner.get(`/sources/${key}`)).body).toMatchObject({
    condition: 'failing',
    lastFailure: { detail: expect.stringContaining('no answer came in time') },
  });

  source.answer = clear;
  const read = await ok(team.owner.get(`/sources/${key}/records/${move.case}`));
  expect(read).toMatchObject({ usable: true, record: { version: 12 } });
  expect(await move.holds()).toEqual([]);
  expect((await team.owner.get(`/sources/${key}`)).body.condition).toBe('fresh');
});

it('scenario 17: a reversible action passes a silent fail-open source, with a warning', async () => {
  const { source, move, check, authorize } = await fetched(
    silence,
    { whenMissing: 'fail_open' },
    { irreversible: false },
  );
  expect(await authorize()).toMatchObject({
    decision: 'allow',
    warnings: [{ code: 'source_unreachable' }],
  });
  expect(await move.holds()).toEqual([]);

  source.answer = { version: 13, ...exception };
  await check({ operationId: 'next' });
  source.answer = (response) => response.writeHead(503).end();
  expect((await check({ operationId: 'next' })).decision).toBe('unknown');
});

it('holds no transaction while a source is slow, even on the same case', async () => {
  let release;
  const { source, move, authorize } = await fetched((response) => (release = response), {
    timeoutSeconds: 30,
  });
  const slow = authorize();
  await expect.poll(() => source.requests).toHaveLength(1);

  await move.push('launch-approval', { version: 1, state: 'clear' });
  await ok(team.admin.put('/actions/unrelated', {}));
  expect((await (await Move.ready(team)).authorize()).decision).toBe('allow');

  release.end(JSON.stringify(clear));
  expect((await slow).decision).toBe('allow');
});

it.each([
  [
    'a redirect',
    (response) => response.writeHead(302, { location: '/elsewhere' }).end(),
    'no redirect',
  ],
  ['an error', (response) => response.writeHead(500).end(JSON.stringify(clear)), 'answered 500'],
  ['no record', (response) => response.writeHead(404).end(), 'no such record'],
  ['a page', (response) => response.end('<html>Sign in</html>'), 'not JSON'],
  ['half an answer', (response) => response.write('{"version":'), 'in time'],
  ['a broken connection', (response) => response.destroy(), 'connection failed'],
  ['too much', { ...clear, content: { rows: 'x'.repeat(1_100_000) } }, 'over 1 MB'],
  ['no state', { version: 12 }, '/state'],
  ['a NUL', { ...clear, summary: '\0' }, 'NUL'],
  ['another case', { ...clear, case: 'other' }, 'another case'],
  ['another scope', { ...clear, scope: 'B' }, 'another case or scope'],
])('%s is unknown, and says why', async (_, answer, words) => {
  const { source, check } = await fetched(answer);
  expect(await check()).toMatchObject({
    decision: 'unknown',
    reasons: [{ detail: expect.stringContaining(words), owner: team.owner.email }],
  });
  expect(source.requests).toHaveLength(1);
});

it('does not rely on a version behind one that was seen, until that is voided', async () => {
  const { source, key, move, check } = await fetched({ ...clear, version: 1200 });
  const { record } = await ok(team.agent.get(`/sources/${key}/records/${move.case}`));
  source.answer = clear;
  expect(await check()).toMatchObject({
    decision: 'unknown',
    reasons: [{ code: 'record_behind' }],
  });

  await ok(team.owner.post(`/records/${record.id}/void`, { reason: 'A slip for 12.' }));
  expect((await check()).decision).toBe('allow');
});

it('fetches each scope that a fetched list names, and gives a dead source up once', async () => {
  const scopes = Array.from({ length: 30 }, (_, n) => `c${n}`);
  const list = await serveSource({ ...clear, content: { scopes } });
  await ok(team.admin.put('/sources/parts', { domain, url: list.url }));
  const answer = (response, scope) =>
    response.end(JSON.stringify(scope === 'c7' ? { ...clear, ...exception } : clear));
  const { source, check } = await fetched(answer, {}, {}, { scopesFrom: 'parts' });
  expect(await check()).toMatchObject({ decision: 'deny', reasons: [{ scope: 'c7' }] });
  expect(source.requests).toHaveLength(30);

  source.answer = silence;
  expect((await check()).reasons).toHaveLength(30);
  expect(source.requests).toHaveLength(38);
});

it('sends its credential, never shows it, and keeps it from another host', async () => {
  const { source, key, contract, check } = await fetched(clear, { credential: 's3cret' });
  const path = `/sources/${key}`;
  expect(await ok(team.admin.put(path, { ...contract, description: 'Kept.' }))).toMatchObject({
    hasCredential: true,
  });
  await check();
  expect(source.requests[0].headers.authorization).toBe('Bearer s3cret');

  const shown = [
    await team.admin.get('/sources'),
    await team.agent.get('/events?type=source&limit=200'),
  ];
  const stored = await desk.context().db.source.findUnique({ where: { key } });
  expect(JSON.stringify([shown, stored])).not.toContain('s3cret');

  const other = await serveSource(clear);
  const moved = { ...contract, url: other.url };
  expect((await team.admin.put(path, moved)).body.errors).toMatchObject([
    { pointer: '/credential' },
  ]);
  await ok(team.admin.put(path, { ...moved, credential: null }));
  await check();
  expect(other.requests[0].headers.authorization).toBeUndefined();
});

it('checks a packet against a fresh fetch, at the registered address alone', async () => {
  const { source, key, move } = await fetched({ version: 13, ...exception });
  const { record } = await ok(team.agent.get(`/sources/${key}/records/${move.case}`));
  const steward = await desk.key('steward', { domains: [domain] });
  const elsewhere = await serveSource(record);
  const send = (changes = {}) =>
    steward.post('/packets', packetFor(record, changes), {
      'idempotency-key': crypto.randomUUID(),
    });

  expect((await send({ source_uri: `${elsewhere.origin}/record` })).status).toBe(422);
  expect(elsewhere.requests).toEqual([]);
  expect((await send()).status).toBe(201);
  source.answer = { ...clear, version: 14 };
  expect((await send()).status).toBe(422);
  expect(await move.holds()).toEqual([]);
});

describe('a source that surfaces to its owner', () => {
  const down = (response) => response.writeHead(503).end();
  const terms = { whenMissing: 'surface_to_owner' };
  const attest = ({ key, move }, by = team.owner) =>
    by.post('/attestations', {
      source: key,
      case: move.case,
      action: 'notify',
      operationId: move.operationId,
      state: 'clear',
      evidence: 'I read the ledger itself.',
    });

  it('scenario 19: passes on an attestation, for that operation only', async () => {
    const setting = await fetched(down, terms);
    const { source, move, authorize } = setting;
    const { reasons } = await authorize();
    expect(source.requests).toHaveLength(2);
    expect((await team.owner.get(`/holds/${reasons[0].hold}`)).body.gate).toMatchObject([
      { attestable: true },
    ]);

    expect((await attest(setting, team.launchOwner)).status).toBe(403);
    await ok(attest(setting));
    expect(await move.holds()).toEqual([]);
    expect((await authorize({ operationId: 'another' })).decision).toBe('unknown');
    expect(await authorize()).toMatchObject({
      decision: 'allow',
      warnings: [{ code: 'record_attested' }],
    });
    expect(await move.holds()).toMatchObject([{ code: 'source_unreachable' }]);
  });

  it('cannot stand in for a list of scopes, even where an older list is on record', async () => {
    const setting = await fetched({ ...clear, content: { scopes: ['A'] } }, terms);
    const { source, key, move, check } = setting;
    await ok(
      team.admin.put('/actions/notify', {
        requires: [{ source: 'reconciliation', scopesFrom: key }],
      }),
    );
    await move.reconcile('A', 12, clear);
    expect((await check()).decision).toBe('allow');

    source.answer = down;
    expect((await check()).decision).toBe('unknown');
    expect((await attest(setting)).body.detail).toContain('list of scopes');
  });

  it('counts for nothing once the source has spoken again', async () => {
    const setting = await fetched(down, terms);
    await setting.check();
    await ok(attest(setting));
    setting.source.answer = { version: 13, ...exception };
    expect((await setting.check()).decision).toBe('deny');
    setting.source.answer = down;
    expect((await setting.authorize()).decision).toBe('unknown');
  });

  it.each([
    ['a blocked record', { version: 13, ...exception }, terms, {}],
    ['a receipt', clear, terms, { receipt: true }],
    ['a source that fails closed', clear, {}, {}],
  ])('is no way round %s', async (_, last, contract, requirement) => {
    const setting = await fetched(last, contract, {}, requirement);
    await setting.check();
    setting.source.answer = down;
    await setting.check();
    expect((await attest(setting)).status).toBe(409);
  });
});
