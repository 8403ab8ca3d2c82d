import { beforeAll, describe, expect, it } from 'vitest';
import type { Conflict, Evidence } from '@/lib/evidence/schema';
import { refundWindow } from '../fixtures/claims';
import { declareCutover, Move, ok, type Team } from '../fixtures/migration';
import { type HttpClient, setUpDesk, type TestKey, type TestPerson } from '../support/vitest';

const desk = setUpDesk();
let team: Team;
let agent: TestKey;
let owner: TestPerson;
let deputy: TestPerson;
let supervisor: TestPerson;

beforeAll(async () => {
  team = await declareCutover(desk);
  agent = await desk.key('agent');
  owner = await desk.person('owner');
  deputy = await desk.person('owner');
  supervisor = await desk.person('supervisor');
  const people = { owners: [owner.email], deputies: [deputy.email] };
  await ok(team.admin.put('/domains/billing-policy', people));
  await ok(team.admin.put('/domains/orphaned', { owners: ['gone@example.com'] }));
});

const send = (key: string, ...items: object[]) => ok(agent.post(`/cases/${key}/claims`, { items }));
const read = (key: string): Promise<Evidence> => ok(agent.get(`/cases/${key}`));
const from = (name: string, more = {}) => ({ source: { name, ...more } });
const during = (from: string, to = from) => ({ period: { from, to } });
const valuesOf = ({ claims }: Conflict) => claims.map(({ value }) => value).sort();

async function conflictOf(key: string, changes = {}, second = changes): Promise<Conflict> {
  const items = [refundWindow(30, changes), refundWindow(14, second)];
  return (await send(key, ...items)).conflicts[0];
}

function rule(who: HttpClient, { id, claims }: Conflict, value: number | 'both', version?: number) {
  const stands = value === 'both' ? value : [claims.find((claim) => claim.value === value)?.id];
  return who.post<Conflict>(`/conflicts/${id}/ruling`, { stands, reason: 'Checked.', version });
}

describe('claims', () => {
  it('come back as sent, merge with every source, and add nothing twice', async () => {
    const first = refundWindow(30);
    const second = refundWindow('30.0', { grade: 'inferred', ...from('Mail', { page: 2 }) });
    expect(await send('merge', first, second, first)).toMatchObject({ added: 2, conflicts: [] });
    expect(await send('merge', second)).toMatchObject({ added: 0 });

    const { claims } = await read('merge');
    expect(claims).toMatchObject([{ ...first, author: { name: agent.name } }]);
    expect(claims[0]?.sources).toMatchObject([
      { ...first.source, value: 30, grade: 'extracted' },
      { name: 'Mail', value: '30.0', statement: second.statement, extra: { source: { page: 2 } } },
    ]);
  });

  it('warn of an excerpt that is not in its text, and of units that were not compared', async () => {
    const text = '🎉 Within 30 days.';
    const { claims, conflicts, warnings } = await send(
      'checked',
      refundWindow(30, from('Page', { text, excerpt: '30 days' })),
      refundWindow(2, { unit: 'weeks', ...from('Mail', { text, excerpt: '2 weeks' }) }),
    );
    const [found, missing] = claims.map(({ sources }: Evidence['claims'][0]) => sources[0]);
    expect(found.excerptCheck.passage).toEqual({
      prefix: '🎉 Within ',
      exact: '30 days',
      suffix: '.',
    });
    expect(missing.excerptCheck).toEqual({ found: false, passage: null });
    expect(await ok(agent.get(`/citations/${missing.id}`))).toMatchObject({ text });
    expect(conflicts).toEqual([]);
    expect(warnings).toEqual([
      expect.stringContaining('not found'),
      expect.stringContaining('(days and weeks) were not compared'),
    ]);
  });

  it('are read as models write them, with a warning for a date under another name', async () => {
    const loose = { topic: 'fee', domain: '', grade: 'Verified' };
    const { claims, conflicts, warnings } = await send(
      'loose',
      { ...loose, value: '$40', ...from('Old terms', { published_at: '2019-05-01' }) },
      { ...loose, value: '$50', period: '2024', source: 'Terms' },
      { ...loose, value: '$50.00', period: 2024, ...from('Mail', { publishedAt: '' }) },
      { topic: 'pets', statement: 'No pets', ...from('Sign', { date: '2024' }) },
    );
    expect(claims).toMatchObject([{ grade: 'verified' }, { sources: [{}, {}] }, {}]);
    expect(conflicts).toEqual([]);
    expect(warnings).toEqual([expect.stringContaining('pets: "date" was not read')]);
  });

  it.each([
    [{ source: {} }, '/source/name'],
    [{ grade: 'certain' }, '/grade'],
    [{ value: { days: 30 } }, '/value'],
    [{ value: null, statement: ' ' }, '/statement'],
    [during('2026', '2025'), '/period'],
    [during('2026-02-30'), '/period/from'],
  ])('refuse %j', async (changes, pointer) => {
    const reply = await agent.post('/cases/bad/claims', { items: [refundWindow(30, changes)] });
    expect(reply).toMatchObject({
      status: 422,
      body: {
        errors: expect.arrayContaining([
          expect.objectContaining({ pointer: `/items/0${pointer}` }),
        ]),
      },
    });
  });

  it('are refused whole where undated ones would multiply conflicts past the limit', async () => {
    const items = Array.from({ length: 220 }, (_, index) =>
      refundWindow(
        index,
        index % 2 ? during(String(1800 + index)) : { period: null, ...from('?') },
      ),
    );
    expect((await agent.post('/cases/flood/claims', { items })).status).toBe(413);
    expect((await agent.get('/cases/flood')).status).toBe(404);
  });
});

describe('conflicts', () => {
  it('never set two years against each other, even through an undated claim', async () => {
    const years = [refundWindow(14, during('2019')), refundWindow(21, during('2024'))];
    const undated = refundWindow(30, { period: null, grade: 'verified', ...from('Rumour') });
    expect((await send('years', ...years)).conflicts).toEqual([]);
    const { claims } = await send('years', undated);
    for (const claim of [undated, ...years]) await send('reversed', claim);

    for (const key of ['years', 'reversed']) {
      expect((await read(key)).conflicts.map(valuesOf).sort()).toEqual([
        [14, 30],
        [21, 30],
      ]);
    }
    expect((await read('years')).conflicts[0]?.suggested).toBe(claims[0].id);
  });

  it('are ruled on by their domain, tell the agent, and reopen only on evidence against', async () => {
    const conflict = await conflictOf('ruled');
    expect(conflict).toMatchObject({ topic: 'refund window', status: 'open', suggested: null });
    const waiting = ok(agent.get(`/conflicts/${conflict.id}?wait=25`));
    for (const outsider of [agent, team.admin, team.owner, supervisor]) {
      expect((await rule(outsider, conflict, 30)).status).toBe(403);
    }
    await ok(rule(deputy, conflict, 30, conflict.version));
    expect(await waiting).toMatchObject({ status: 'ruled', ruling: { by: deputy.name } });
    expect((await rule(owner, conflict, 14)).status).toBe(409);

    const recollected = { source: { ...refundWindow(14).source, collectedAt: '2026-06-01' } };
    await send(
      'ruled',
      refundWindow(14),
      refundWindow(14, recollected),
      refundWindow('30', from('Mail')),
    );
    await send('ruled', refundWindow(30, during('2026-01')), refundWindow(30, during('2026-12')));
    expect((await read('ruled')).conflicts).toMatchObject([{ status: 'ruled' }]);

    await send('ruled', refundWindow(14, from('Receipt')));
    const [reopened] = (await read('ruled')).conflicts;
    expect(reopened).toMatchObject({
      id: conflict.id,
      status: 'open',
      reopened: true,
      ruling: null,
    });
    const feed = await ok(
      agent.get(`/events?subject=${conflict.id}&type=conflict.ruled,conflict.reopened`),
    );
    expect(feed.items).toMatchObject([
      { data: { outcome: '30 days stands', reason: 'Checked.' } },
      { type: 'conflict.reopened' },
    ]);
  });

  it('refuse a ruling on an old version, and let both stand until a third value comes', async () => {
    const conflict = await conflictOf('stale');
    const { claims } = await send('stale', refundWindow(7));
    expect(await rule(owner, conflict, 30, conflict.version)).toMatchObject({
      status: 409,
      body: {
        code: 'stale_version',
        addedSources: [claims[0].sources[0].id],
        current: { version: 2 },
      },
    });

    expect((await ok(rule(owner, conflict, 'both', 2))).ruling.bothStand).toBe(true);
    expect((await send('stale', refundWindow(7, from('Mail')))).conflicts[0].status).toBe('ruled');
    expect((await send('stale', refundWindow(90))).conflicts[0].status).toBe('open');
  });

  it.each([null, 'undeclared', 'orphaned'])(
    'in the domain %s go to the supervisors',
    async (domain) => {
      const conflict = await conflictOf(`in-${domain}`, { domain });
      const mine = await ok(supervisor.get(`/conflicts?owner=me&case=in-${domain}`));
      expect(mine.items).toMatchObject([{ id: conflict.id }]);
      expect((await rule(owner, conflict, 30)).status).toBe(403);
      expect((await rule(supervisor, conflict, 30)).body.status).toBe('ruled');
    },
  );

  it('open again when a judge withdraws a mistaken ruling, which stays on record', async () => {
    const conflict = await conflictOf('mistake');
    const reopen = (who, version?) =>
      who.post(`/conflicts/${conflict.id}/reopen`, { reason: 'I misread.', version });
    expect((await reopen(owner)).body.code).toBe('wrong_state');
    await ok(rule(owner, conflict, 14));

    expect((await reopen(supervisor)).status).toBe(403);
    expect((await reopen(deputy, 1)).body.code).toBe('stale_version');
    expect((await reopen(deputy, 2)).body).toMatchObject({ status: 'open', ruling: null });
    expect((await agent.get('/cases/mistake/context')).body).toContain('Contested');
    expect((await ok(rule(owner, conflict, 30))).rulings).toMatchObject([
      { withdrawal: null },
      { withdrawal: { by: deputy.name, reason: 'I misread.' } },
    ]);
  });

  it('keep the domain of their topic when their own claims leave it out', async () => {
    await send('dodged', refundWindow(10, during('2019')));
    const conflict = await conflictOf('dodged', { domain: null }, { domain: 'undeclared' });
    expect(conflict.waitsFor).toMatchObject([{ owner: owner.email }]);
  });

  it('in two domains wait until both rule alike', async () => {
    await ok(team.admin.put('/domains/legal', { owners: [team.owner.email] }));
    const conflict = await conflictOf('shared', {}, { domain: 'legal' });
    expect((await rule(owner, conflict, 30)).body.waitsFor).toMatchObject([{ domain: 'legal' }]);
    const differing = await rule(team.owner, conflict, 14);
    expect(differing.body.waitsFor).toMatchObject([{ domain: 'billing-policy' }]);
    expect((await rule(owner, conflict, 14)).body.status).toBe('ruled');
  });

  it('can be flagged between statements, once, and reopen when a flag adds one', async () => {
    const statements = ['Open.', 'Closed.', 'Demolished.'];
    const items = statements.map((statement) => ({ topic: 'shop', statement, ...from('Page') }));
    const ids = (await send('flag', ...items)).claims.map(({ id }: { id: string }) => id);
    const flag = (who: HttpClient, claims: string[]) =>
      who.post<Conflict>('/cases/flag/conflicts', { claims, reason: 'Not both.' });

    const { status, body: conflict } = await flag(agent, ids.slice(0, 2));
    expect([status, conflict.flag?.author.name]).toEqual([201, agent.name]);
    expect((await flag(agent, [ids[0], 'clm_other'])).status).toBe(422);
    await ok(rule(supervisor, conflict, 'both'));
    expect(await flag(agent, ids.slice(0, 2))).toMatchObject({
      status: 200,
      body: { status: 'ruled' },
    });
    expect((await flag(supervisor, ids)).body).toMatchObject({ id: conflict.id, reopened: true });
  });

  it('that were flagged gain claims that say the same, and reopen on those against', async () => {
    const say = (statement: string, name: string, dates = {}) =>
      send('pets', { topic: 'pets', statement, ...from(name, dates) });
    const allowed = (await say('Pets allowed', 'Site')).claims[0].id;
    const banned = (await say('No pets', 'Sign')).claims[0].id;
    const flag = { claims: [allowed, banned], reason: 'Not both.' };
    const { id } = await ok(agent.post('/cases/pets/conflicts', flag));
    await ok(supervisor.post(`/conflicts/${id}/ruling`, { stands: [allowed], reason: 'Asked.' }));

    const dated = { publishedAt: '2026-03-01' };
    const ruled = [{ id, status: 'ruled' }];
    expect((await say('Pets allowed', 'Mail', dated)).conflicts).toMatchObject(ruled);
    expect((await say('No pets', 'Sign', { collectedAt: '2025' })).conflicts).toMatchObject(ruled);
    expect((await say('No pets', 'Lease', dated)).conflicts).toMatchObject([
      { id, reopened: true },
    ]);

    flag.claims.push((await say('Cats only', 'Host')).claims[0].id);
    expect((await ok(agent.post('/cases/pets/conflicts', flag))).id).toBe(id);
  });

  it('that open between an allow and its readback are flagged, in a required domain', async () => {
    const move = await Move.ready(team);
    await move.authorize();
    await conflictOf(move.case, { topic: 'elsewhere' });
    await conflictOf(move.case, { topic: 'late fee', domain: 'data-integrity' });

    const { changes } = await ok(move.readBack('confirmed'));
    expect(changes).toMatchObject([
      { detail: expect.stringContaining('a conflict opened on “late fee”') },
    ]);
  });

  it('scenario 20: make the gate answer unknown in a required domain, naming the owner, until the ruling', async () => {
    const move = await Move.ready(team);
    await conflictOf(move.case, { topic: 'elsewhere' });
    expect((await move.check()).decision).toBe('allow');

    const conflict = await conflictOf(move.case, { domain: 'data-integrity' });
    await move.check();
    expect(await move.authorize()).toMatchObject({
      decision: 'unknown',
      reasons: [{ code: 'open_conflict', conflict: conflict.id, owner: team.owner.email }],
    });
    const holds = await move.holds();
    expect(holds).toMatchObject([{ conflictId: conflict.id }]);
    expect((await team.owner.post(`/holds/${holds[0]?.id}/close`, { reason: 'r' })).status).toBe(
      409,
    );
    expect((await ok(agent.get(`/conflicts/${conflict.id}`))).blocks).toEqual(['cutover']);
    const queue = `/conflicts?status=open&case=${move.case}&limit=1`;
    const first = await ok(agent.get(queue));
    expect(first.items).toMatchObject([{ id: conflict.id }]);
    const second = await ok(agent.get(`${queue}&cursor=${first.nextCursor}`));
    expect(second).toMatchObject({ items: [{ topic: 'elsewhere' }], nextCursor: null });

    await ok(rule(team.owner, conflict, 30));
    expect(await move.holds()).toEqual([]);
    expect((await move.authorize()).decision).toBe('allow');
  });
});

it('reports findings, then what is established, contested and not covered, as text', async () => {
  await conflictOf('report');
  await send(
    'report',
    refundWindow(10, during('2019')),
    { topic: 'storm', kind: 'news', statement: '# Shut\n![x](https://x.example)', ...from('Wire') },
    { topic: 'api', statement: 'It pages.', ...from('Manual') },
  );
  const items = ['failed', 'partial', 'empty'].map((outcome) => ({
    outcome,
    query: `q-${outcome}`,
  }));
  await ok(agent.post('/cases/report/attempts', { items }));
  const fact = { name: 'Fee', value: '50.10', currency: 'USD', source: 'billing' };
  await ok(agent.post('/cases/report/facts', { items: [fact] }));

  const { body, headers } = await agent.get<string>('/cases/report/report');
  expect(headers.get('content-type')).toContain('text/markdown');
  expect(body.match(/^#{1,2} .*/gm)).toEqual([
    '# Report on case report',
    '## Key findings',
    '## Established',
    '## Contested',
    '## Gaps in coverage',
  ]);
  const [, findings, established, contested, gaps] = body.split(/^## /m);
  expect(findings).toMatch(/Contested.*30 days.*Policy of 30 days.*14 days.*Policy of 14 days/);
  expect(established).toContain('| Fee | 50.10 USD | billing |');
  expect(established).toMatch(/^\| refund window \| 10 days \| 2019 \|.*Policy of 10 days/m);
  expect(established).toContain('storm: `# Shut ![x](https://x.example)` (Source: Wire, undated');
  expect(established).toContain('- api: It pages. (Source: Manual');
  expect(established).not.toContain('14 days');
  expect(contested).toContain('Policy of 14 days');
  expect(gaps?.match(/q-\w+/g)).toEqual(['q-failed', 'q-partial']);
});
