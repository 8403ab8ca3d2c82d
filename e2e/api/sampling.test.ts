import { beforeAll, expect, test } from 'vitest';
import { DAY, later, SECOND } from '@/lib/core/time';
import { receiveDocuments } from '@/lib/documents/receive-documents';
import { submitReview } from '@/lib/reviews/submit-review';
import { takeNextReview } from '@/lib/reviews/take-next';
import { labelsNeeded } from '@/lib/stats/planning';
import {
  allCorrect,
  ask,
  extraction,
  extractions,
  send,
  stopSampling,
} from '../fixtures/documents';
import { submit, take, wrongTotal } from '../fixtures/documents';
import { setUpDesk, type TestKey, type TestPerson } from '../support/vitest';

const desk = setUpDesk();
let agent: TestKey;
let lead: TestPerson;
beforeAll(async () => {
  agent = await desk.key('agent');
  lead = await desk.person('qa_lead');
});

const change = (type, body) => lead.patch(`/document-types/${type}/sampling`, body);

async function samplingOf(type) {
  const { items } = (await lead.get('/sampling')).body;
  return items.find(({ documentType }) => documentType === type);
}

async function acceptFrom(type, confidence) {
  await lead.put(`/document-types/${type}`, {});
  const changes = ['total', 'date'].map((segment) => ({ segment, confidence }));
  await lead.post(`/document-types/${type}/thresholds`, { changes });
}

const doubtful = (id, type) =>
  extraction(id, type, {
    fields: ['total', 'date'].map((name) => ({ name, value: '1', confidence: 0.1 })),
  });

test('rates hold from the next document, on each route, and the change is recorded', async () => {
  await acceptFrom('rated', 0.5);
  await send(agent, extraction('early', 'rated'));
  const seen = (await samplingOf('rated')).settings;
  expect(seen).toEqual({ acceptedRate: 0.05, reviewRate: 0.1, floor: 300, secondShare: 0.1 });

  const rates = { acceptedRate: 0.001, reviewRate: 1, floor: 0 };
  expect((await change('rated', { ...rates, seen, reason: 'Why.' })).body).toEqual({
    ...seen,
    ...rates,
  });
  expect((await change('rated', { floor: 5, seen })).body.code).toBe('stale_version');
  await send(agent, extraction('sure', 'rated'), doubtful('unsure', 'rated'));

  const stored = await desk.context().db.document.findMany({
    where: { documentType: 'rated' },
    orderBy: { serial: 'asc' },
  });
  expect(stored.map((each) => each.acceptedRate)).toEqual([1, 0.001, 0.001]);
  expect((await samplingOf('rated')).strata).toMatchObject([
    { route: 'accepted', documents: 2, rate: 0.001 },
    { route: 'review', documents: 1, rate: 1, drawn: 1 },
  ]);
  const { items } = (await lead.get('/activity?type=document_type.sampling_changed')).body;
  expect(items).toMatchObject([
    { summary: expect.stringContaining('0.1% of accepted documents'), data: { reason: 'Why.' } },
  ]);
});

test.each([
  [{ acceptedRate: 0.0009 }, '/acceptedRate'],
  [{ reviewRate: 10 }, '/reviewRate'],
  [{ floor: 1.5 }, '/floor'],
  [{ secondShare: -0.1 }, '/secondShare'],
])('%j is refused', async (body, pointer) => {
  expect(await change('rated', body)).toMatchObject({
    status: 422,
    body: { errors: [{ pointer }] },
  });
});

test('the floor goes by the documents in the window, to the moment', async () => {
  await lead.put('/document-types/rare', {});
  await change('rare', { floor: 1 });
  const now = later(new Date(), -100 * DAY);
  const ages = [90 * DAY, 90 * DAY - 1, 40 * DAY, 0];
  for (const age of ages) {
    const documents = [extraction(`rare-${age}`, 'rare')];
    await receiveDocuments(desk.context({ now: later(now, -age) }), { documents });
  }
  const last = await desk.context().db.document.findFirst({ where: { key: 'rare-0' } });
  expect(last?.reviewRate).toBeCloseTo(1 / 3);
});

test('each stratum shows what is drawn, done, skipped and overdue', async () => {
  await acceptFrom('strata', 0.5);
  await change('strata', { secondShare: 0 });
  const old = desk.context({ now: later(new Date(), -8 * DAY) });
  await receiveDocuments(old, { documents: [extraction('strata-old', 'strata')] });
  await send(agent, doubtful('strata-a', 'strata'), doubtful('strata-b', 'strata'));

  await submit(lead, await take(lead, 'sample', 'strata'));
  const skipped = await take(lead, 'sample', 'strata');
  await lead.post(`/reviews/${skipped.id}/skip`, { reason: 'It is in Greek.' });
  expect((await samplingOf('strata')).strata).toMatchObject([
    { route: 'accepted', drawn: 1, reviewed: 0, skipped: 0, overdue: 1 },
    { route: 'review', drawn: 2, reviewed: 1, skipped: 1, overdue: 0 },
  ]);

  const colleague = await desk.person('reviewer');
  await submit(colleague, await take(colleague, 'sample', 'strata'));
  expect((await samplingOf('strata')).strata[1]).toMatchObject({ reviewed: 2, skipped: 0 });
});

test('the planner counts labels from the estimate, and hours from the pace of reviews', async () => {
  await send(agent, ...extractions(12, 'planned'));
  await change('planned', { secondShare: 0 });
  const plan = async (query = '') =>
    (await lead.get(`/sampling/plan?documentType=planned&width=0.1${query}`)).body;
  expect(await plan()).toMatchObject({ documents: 402, more: 402, queued: 12, pace: 'assumed' });

  const { actor } = await desk.person('reviewer');
  const start = new Date();
  for (let n = 0; n < 10; n++) {
    const ctx = desk.context({ actor, now: later(start, n * 36 * SECOND) });
    const { review } = await takeNextReview(ctx, { queue: 'sample', documentType: 'planned' });
    await submitReview(ctx, { id: review.id, fields: n === 0 ? wrongTotal : allCorrect });
  }

  const documents = labelsNeeded(0.9, 0.1);
  expect(await plan('&segment=total')).toMatchObject({
    ...{ documents, labelled: 10, more: documents - 10, queued: 2 },
    ...{ pace: 'measured', seconds: 36, hours: expect.closeTo((documents - 10) / 100) },
  });
  expect(await plan('&measure=escape&seconds=90')).toMatchObject({
    ...{ documents: 402, labelled: 0, hours: 10.05, days: null, documentsADay: 0 },
  });
});

test('any number of reviews outside the sample moves no figure', async () => {
  await acceptFrom('steady', 0.5);
  await change('steady', { secondShare: 0 });
  await send(agent, ...extractions(6, 'steady'), doubtful('drawn', 'steady'));
  for (let n = 0; n < 7; n++) {
    await submit(lead, await take(lead, 'sample', 'steady'), n < 2 ? wrongTotal : allCorrect);
  }
  await stopSampling(desk, 'steady');
  await send(agent, ...Array.from({ length: 30 }, (_, n) => doubtful(`risky-${n}`, 'steady')));

  async function readFigures() {
    const routes = ['accuracy', 'accuracy/reliability', 'accuracy/errors', 'accuracy/extractors'];
    const figures = {};
    for (const route of [...routes, 'accuracy/trend', 'thresholds', 'agreement']) {
      const { status, body } = await lead.get(`/${route}?documentType=steady&segment=total`);
      expect(status, route).toBe(200);
      figures[route] = { ...body, window: null, calibration: null };
    }
    return { figures, strata: await samplingOf('steady'), drift: (await lead.get('/drift')).body };
  }

  const before = await readFigures();
  expect(before.figures['accuracy'].overall).toMatchObject({
    labels: 14,
    estimate: expect.closeTo(12 / 14, 9),
  });
  for (const count of [1, 4, 25]) {
    for (let n = 0; n < count; n++)
      await submit(lead, await take(lead, 'risk', 'steady'), wrongTotal);
    expect(await readFigures()).toEqual(before);
  }
  expect((await ask(lead, 'risk', 'steady')).review).toBeNull();
});
