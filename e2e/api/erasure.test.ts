import { beforeAll, describe, expect, test } from 'vitest';
import { verifyDesk } from '@/lib/audit/verify-desk';
import { DAY, later } from '@/lib/core/time';
import { eraseExpired } from '@/lib/erasure/erase-expired';
import { rehearse } from '@/lib/events/transact';
import { verifyReceipt } from '@/lib/records/verify-receipt';
import {
  accuracy,
  extraction,
  pixel,
  send,
  stopSampling,
  submit,
  take,
} from '../fixtures/documents';
import { declareCutover, Move, ok } from '../fixtures/migration';
import { wholeCase } from '../fixtures/whole-case';
import { everyRow } from '../support/every-row';
import { setUpDesk } from '../support/vitest';

const desk = setUpDesk();
let team, admin;

beforeAll(async () => {
  team = await declareCutover(desk);
  admin = await desk.person('admin');
});

async function rowsWith(mark: string): Promise<Record<string, string[]>> {
  const tables = Object.entries(await everyRow(desk.context().db));
  const found = tables.map(([name, rows]) => [
    name,
    rows.filter((row) => row.toLowerCase().includes(mark)),
  ]);
  return Object.fromEntries(found.filter(([, rows]) => rows.length > 0));
}

describe('a customer with a case of every kind of thing', () => {
  const request = { kind: 'customer', name: 'Zelda@Example.com' };
  let zelda, kept, figures, waiting;

  beforeAll(async () => {
    zelda = await wholeCase(desk, team, 'zelda');
    await wholeCase(desk, team, 'yusuf');
    const candidates = [
      { id: 'C-zelda', email: 'zelda@example.com' },
      { id: 'C-2' },
      { id: 'C-3' },
    ];
    await ok(
      team.agent.post('/escalations', { case: 'several', trigger: 'no_progress', candidates }),
    );
    kept = await rowsWith('yusuf');
    figures = await accuracy(admin);
  });

  test('is previewed, and is not erased while work is unfinished or if the preview is outdated', async () => {
    const preview = await ok(admin.post('/erasures/preview', request));
    expect(preview).toMatchObject({
      cases: ['case-zelda'],
      documents: 3,
      candidateOn: ['several'],
      mentionedOn: [],
      unfinished: { escalations: 1, holds: 3, conflicts: 0, reviews: 2 },
    });
    expect((await admin.post('/erasures', request)).body.code).toBe('wrong_state');
    expect(
      (await admin.post('/erasures', { ...request, endWork: true, seen: 'another' })).body.code,
    ).toBe('stale_version');
    expect(Object.keys(await rowsWith('zelda')).length).toBeGreaterThan(30);
  });

  test('leaves no trace in any table, and takes nothing of the other customer’s', async () => {
    waiting = team.agent.get(`/proposals/${zelda.open.proposal.id}?wait=60`);
    expect(await ok(admin.post('/erasures', { ...request, endWork: true }))).toEqual({
      cases: 1,
      documents: 3,
    });
    expect((await ok(admin.get('/escalations?q=zelda'))).items).toEqual([]);
    expect(await rowsWith('zelda')).toEqual({});
    expect(await rowsWith('yusuf')).toEqual({ ...kept, Setting: [expect.any(String)] });
    expect((await ok(admin.get('/cases/several'))).candidates).toEqual([
      { id: 'C-2' },
      { id: 'C-3' },
    ]);
  });

  test('tells the agent that waited', async () => {
    expect((await waiting).body).toMatchObject({
      status: 'withdrawn',
      reason: 'The case was erased.',
    });
  });

  test('leaves the chain, the receipt and the statistics standing', async () => {
    expect(await verifyDesk(desk.context().db, {})).toMatchObject({ receipts: 2 });
    const keys = (await ok(admin.get('/receipt-keys'))).items.map(({ publicKey }) => publicKey);
    expect(
      verifyReceipt(await ok(admin.get(`/receipts/${zelda.receipt.id}/file`)), keys),
    ).toMatchObject({ words: null, record: null });
    const ratesOf = ({ overall, types }) => [
      overall,
      ...types.map(({ accuracy, escape, fields }) => [accuracy, escape, fields]),
    ];
    expect(ratesOf(await accuracy(admin))).toEqual(ratesOf(figures));
  });

  test('does not replay a saved answer, nor do its request again', async () => {
    const { status, body } = await team.agent.post('/escalations', zelda.handoff, {
      'idempotency-key': 'zelda',
    });
    expect([status, body.detail]).toEqual([409, expect.stringContaining('no longer kept')]);
    expect((await admin.get('/cases/case-zelda')).status).toBe(404);
  });

  test('can still be shown everywhere, and cannot be worked on', async () => {
    const { db } = desk.context();
    const erased = await db.case.findFirstOrThrow({
      where: { erasedAt: { not: null } },
      include: {
        escalations: true,
        proposals: true,
        holds: true,
        records: true,
        operations: true,
        gateDecisions: true,
        documents: true,
      },
    });
    const paths = [
      ...['', '/context', '/report', '/transcript', '/notes', '/checkpoints'].map(
        (part) => `/cases/${erased.key}${part}`,
      ),
      ...['escalations', 'proposals', 'holds', 'records'].flatMap((kind) =>
        erased[kind].map(({ id }) => `/${kind}/${id}`),
      ),
      ...erased.operations.map(({ key }) => `/gate/operations/${key}`),
      ...erased.gateDecisions.map(({ id }) => `/gate/decisions/${id}`),
      ...erased.documents.flatMap(({ key }) => [`/documents/${key}`, `/documents/${key}/history`]),
      ...[
        '/escalations',
        '/holds',
        '/gate/operations',
        '/gate/decisions',
        '/documents',
        '/policy-gaps',
        '/scorecard',
        '/accuracy/errors',
        '/activity?limit=200',
        '/exports/fields.csv',
        '/sources',
        '/overview',
      ],
    ];
    for (const path of paths) expect((await admin.get(path)).status, path).toBe(200);

    const reviewed = erased.documents.find(({ status }) => status === 'reviewed');
    for (const refused of [
      zelda.person.post(`/escalations/${zelda.first.id}/reopen`),
      zelda.person.put(`/escalations/${zelda.first.id}/unnecessary`, { reason: 'r' }),
      zelda.person.post(`/documents/${reviewed.key}/amend`, { reason: 'r', rejected: true }),
      team.agent.put(`/documents/${reviewed.key}/file`, pixel),
      team.agent.post(`/cases/${erased.key}/facts`, { items: [{ name: 'a', value: 'b' }] }),
    ]) {
      expect((await refused).body.detail).toContain('has been erased');
    }
  });

  test('cannot have its operation authorised again', async () => {
    const move = await Move.ready(team);
    expect((await move.authorize({ operationId: 'op-zelda' })).decision).toBe('deny');
    expect((await move.authorize()).decision).toBe('allow');
    const { status, body } = await admin.post('/erasures', { kind: 'case', name: move.case });
    expect([status, body.detail]).toEqual([409, expect.stringContaining('is under way')]);
  });
});

test('a document goes with all its extractions, and from the one that repeats it', async () => {
  await ok(admin.put('/document-types/twice', { repeatKey: ['total'] }));
  await send(
    team.agent,
    extraction('xavier', 'twice'),
    extraction('xavier', 'twice', { extractor: 'v2' }),
  );
  await send(team.agent, extraction('again', 'twice'));
  for (const id of ['xavier', 'again']) await ok(team.agent.put(`/documents/${id}/file`, pixel));

  expect(
    await ok(admin.post('/erasures', { kind: 'document', name: 'xavier', endWork: true })),
  ).toEqual({ cases: 0, documents: 2 });
  expect(await rowsWith('xavier')).toEqual({});
  expect((await ok(admin.get('/documents/again'))).reasons[0]).toEqual({
    code: 'repeat',
    fields: ['total'],
    detail: 'It repeats a document that has been erased.',
  });
  expect((await admin.get('/documents/again/file')).status).toBe(200);
  expect((await admin.post('/erasures', { kind: 'document', name: 'xavier' })).status).toBe(404);
});

test('a customer is found by id and address together, but not by an address that they share', async () => {
  const customers = {
    both: { id: 42, email: 'vera@example.com' },
    'by-id': { id: '42' },
    'by-address': { email: 'Vera@example.com' },
    spouse: { id: 43, email: 'vera@example.com' },
  };
  for (const [key, customer] of [
    ...Object.entries(customers),
    ['spouse', { id: 42, name: 'Vera' }],
  ]) {
    await ok(team.agent.post('/escalations', { case: key, trigger: 'no_progress', customer }));
  }
  const preview = (name) => ok(admin.post('/erasures/preview', { kind: 'customer', name }));
  expect(await preview(42)).toMatchObject({
    cases: ['both', 'by-address', 'by-id'],
    mentionedOn: expect.arrayContaining(['spouse']),
  });
  expect((await preview('vera@example.com')).cases).toEqual([
    'both',
    'by-address',
    'by-id',
    'spouse',
  ]);
});

test('what was spent on an erased case still counts, also after the limit is set anew', async () => {
  const limit = { amount: '500.00', currency: 'USD', per: 'orderId' };
  await ok(team.admin.put('/actions/notify', { limit }));
  const request = { action: 'notify', params: { orderId: '7', amount: '400.00', currency: 'USD' } };
  const move = new Move(team);
  await move.authorize(request);
  await ok(move.readBack('confirmed'));
  await ok(admin.post('/erasures', { kind: 'case', name: move.case }));

  for (const policy of [{}, { limit }]) await ok(team.admin.put('/actions/notify', policy));
  expect((await new Move(team).authorize(request)).decision).toBe('deny');
});

test('an erasure is no cover for removing other text', async () => {
  const removal = rehearse(desk.context(), async ({ db }) => {
    const { erasedAt, erasureId } = await db.payload.findFirstOrThrow({ where: { text: null } });
    await db.payload.updateMany({
      where: { event: { sequence: 1 } },
      data: { text: null, erasedAt, erasureId },
    });
    return verifyDesk(db, {});
  });
  await expect(removal).rejects.toThrow('removed without an erasure');
});

test('retention erases what is finished and past its period, and nothing else', async () => {
  const person = await desk.person(['supervisor', 'reviewer']);
  const escalate = (key) =>
    ok(team.agent.post('/escalations', { case: key, trigger: 'no_progress' }));
  await ok(
    person.post(`/escalations/${(await escalate('wanda-done')).id}/resolve`, {
      outcome: 'resolved',
    }),
  );
  await escalate('wanda-open');
  await stopSampling(desk, 'aged');
  await send(team.agent, extraction('wanda-reviewed', 'aged'));
  await submit(person, await take(person, 'risk', 'aged'));
  await send(team.agent, extraction('wanda-pending', 'aged'));

  const paths = [
    '/cases/wanda-done',
    '/cases/wanda-open',
    '/documents/wanda-reviewed',
    '/documents/wanda-pending',
  ];
  async function after(days: number): Promise<number[]> {
    await eraseExpired(desk.context({ now: later(new Date(), days * DAY) }));
    return Promise.all(paths.map(async (path) => (await admin.get(path)).status));
  }
  expect(await after(1000)).toEqual([200, 200, 200, 200]);
  await ok(admin.put('/retention', { caseDays: 60, documentDays: 30 }));
  expect(await after(29)).toEqual([200, 200, 200, 200]);
  expect(await after(31)).toEqual([200, 200, 404, 200]);
  expect(await after(61)).toEqual([404, 200, 404, 200]);
  expect({ ...(await rowsWith('wanda-done')), ...(await rowsWith('wanda-reviewed')) }).toEqual({});
  expect((await verifyDesk(desk.context().db, {})).erased).toBeGreaterThan(0);
});
