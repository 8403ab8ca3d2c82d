import { beforeAll, describe, expect, test } from 'vitest';
import type { TypeReport } from '@/lib/accuracy/schema';
import { DAY, later } from '@/lib/core/time';
import { receiveDocuments } from '@/lib/documents/receive-documents';
import { complement, errorRate } from '@/lib/stats/interval';
import { accuracy, allCorrect, ask, extraction, extractions, send } from '../fixtures/documents';
import { submit, take, wrongTotal } from '../fixtures/documents';
import { setUpDesk, type TestKey, type TestPerson } from '../support/vitest';

const desk = setUpDesk();
let agent: TestKey;
let lead: TestPerson;
beforeAll(async () => {
  agent = await desk.key('agent');
  lead = await desk.person('qa_lead');
});

const noLabels = { estimate: null, lower: 0, upper: 1, labels: 0 };

async function reportOn(type: string, query = ''): Promise<TypeReport | undefined> {
  return (await accuracy(lead, query)).types.find(({ documentType }) => documentType === type);
}

async function sendDaysAgo(days: number, ...documents: unknown[]): Promise<void> {
  await receiveDocuments(desk.context({ now: later(new Date(), -days * DAY) }), { documents });
}

test('an empty desk has no estimate', async () => {
  expect(await accuracy(lead)).toMatchObject({ overall: noLabels, worst: null, types: [] });
});

describe('validation', () => {
  const fields = [
    { name: 'items[0].amount', value: ' 1  000 ', truth: '1 000' },
    { name: 'items[1].amount', value: 'abc', truth: 'ABC' },
    { name: 'total', value: '3', truth: '3' },
    { name: 'note', value: 'no truth' },
  ];

  test('scores the fields with truth, by segment, apart from production', async () => {
    await send(agent, extraction('v1', 'set', { fields, extractor: 'old' }));

    expect(await accuracy(lead, 'basis=validation')).toMatchObject({
      overall: { estimate: expect.closeTo(2 / 3), labels: 3 },
      escape: noLabels,
      worst: { documentType: 'set', name: 'items[].amount', accuracy: { estimate: 0.5 } },
    });
    expect((await accuracy(lead)).types).toEqual([]);
    expect((await ask(lead, 'risk', 'set')).review).toBeNull();
  });

  test('shows the newest extractor, unless another is asked for', async () => {
    await send(agent, extraction('v1', 'set', { fields: fields.slice(2), extractor: 'new' }));
    await send(agent, extraction('v2', 'set', { fields, extractor: 'old' }));

    const newest = await reportOn('set', 'basis=validation');
    expect(newest).toMatchObject({ extractor: 'new', accuracy: { labels: 1 } });
    const older = await reportOn('set', 'basis=validation&extractor=old');
    expect(older).toMatchObject({ documents: 2, accuracy: { labels: 6 } });

    expect((await accuracy(lead, 'basis=validation')).leftOut).toEqual([
      {
        documentType: 'set',
        extractor: 'old',
        documents: 2,
        thresholds: { inForce: 0, suspended: 0 },
      },
    ]);
    expect((await accuracy(lead, 'basis=validation&documentType=other')).leftOut).toEqual([]);
  });

  const total = { name: 'total', value: '3', confidence: 0.9, truth: '3' };
  test.each([
    ['a field left out', 'accepted', [total, { name: 'vat', truth: '1' }]],
    ['every field left out', 'review', [{ name: 'vat', truth: '1' }]],
    ['a null without confidence', 'review', [total, { name: 'vat', value: null }]],
    ['an unsure null', 'review', [total, { name: 'vat', value: null, confidence: 0, truth: '1' }]],
    ['a value without confidence', 'review', [total, { name: 'vat', value: '1', truth: '1' }]],
  ])('escape routes a document with %s as production does', async (what, route, fields) => {
    const type = what.replaceAll(' ', '-');
    const read = fields
      .filter((each) => 'value' in each)
      .map((each) => ({ ...each, truth: undefined }));
    const routes = async (id: string) => {
      const { documents } = await send(agent, extraction(`${type}-${id}`, type, { fields: read }));
      const { escape } = await reportOn(type, 'basis=validation');
      return [documents[0].route, escape.labels > 0 ? 'accepted' : 'review'];
    };
    await send(agent, extraction(type, type, { fields }));
    const changes = ['total', 'vat'].map((segment) => ({ segment, confidence: 0.8 }));
    await lead.post(`/document-types/${type}/thresholds`, { changes });
    expect(await routes('optional')).toEqual([route, route]);

    await lead.put(`/document-types/${type}`, {
      fields: [{ segment: 'vat', kind: 'text', required: true }],
    });
    expect(await routes('required')).toEqual(['review', 'review']);
  });
});

describe('production', () => {
  test('a label from the risk queue waits until its type has caught up', async () => {
    await send(agent, ...extractions(2, 'turns'));
    await submit(lead, await take(lead, 'risk', 'turns'), wrongTotal);
    expect(await reportOn('turns')).toMatchObject({
      accuracy: noLabels,
      samples: { drawn: 2, reviewed: 1, waiting: 2 },
    });

    await submit(lead, await take(lead, 'risk', 'turns'));
    await send(agent, extraction('later', 'turns'));
    expect(await reportOn('turns')).toMatchObject({
      accuracy: { estimate: 0.75, labels: 4 },
      escape: noLabels,
      samples: { counted: 2, waiting: 1 },
    });
  });

  test('the sample queue gives turns, and a sample in review is unknown', async () => {
    await send(agent, ...extractions(5, 'queue'));
    await submit(lead, await take(lead, 'sample', 'queue'));
    const before = await reportOn('queue');
    await take(lead, 'sample', 'queue');
    const after = await reportOn('queue');

    expect(before).toMatchObject({ accuracy: { estimate: 1, labels: 2 }, samples: { counted: 1 } });
    expect(after).toMatchObject({ accuracy: { estimate: 1, labels: 2 }, samples: { counted: 2 } });
    expect(after?.accuracy.lower).toBeLessThan(before?.accuracy.lower ?? 0);
  });

  test('each verdict has its score', async () => {
    const fields = ['a', 'b', 'c', 'd'].map((name) => ({ name, value: name }));
    await send(agent, extraction('scored', 'scored', { fields }));
    await submit(lead, await take(lead, 'sample', 'scored'), [
      { name: 'a', verdict: 'corrected', value: ' a ' },
      { name: 'b', verdict: 'corrected', value: 'B' },
      { name: 'c', verdict: 'invented' },
      { name: 'd', verdict: 'unreadable' },
      { name: 'e', verdict: 'missed', value: 'e' },
    ]);

    const report = await reportOn('scored');
    const estimates = report?.fields.map(({ name, accuracy }) => [name, accuracy.estimate]);
    expect(Object.fromEntries(estimates ?? [])).toEqual({ a: 1, b: 0, c: 0, d: null, e: 0 });
    expect(report?.samples?.unreadable).toBe(1);
  });

  test('an overdue sample leaves its queue, takes a late label, and ages out', async () => {
    await sendDaysAgo(92, extraction('gone', 'aged-out'));
    await sendDaysAgo(8, extraction('overdue', 'aged'));
    expect(await reportOn('aged-out')).toBeUndefined();
    expect(await reportOn('aged')).toMatchObject({ samples: { overdue: 1, counted: 1 } });
    expect((await ask(lead, 'sample', 'aged')).review).toBeNull();

    await submit(lead, await take(lead, 'risk', 'aged'));
    expect(await reportOn('aged')).toMatchObject({
      accuracy: { labels: 2 },
      samples: { overdue: 0 },
    });
  });

  test('samples weigh 1 ÷ rate, and other reviews count for nothing', async () => {
    const { db, now } = desk.context();
    await db.documentType.create({ data: { name: 'weighed', sampleFloor: 4, createdAt: now } });
    await send(agent, ...extractions(24, 'weighed'));

    const tallies = [];
    for (let n = 0; n < 24; n++) {
      const review = await take(lead, 'risk', 'weighed');
      const place = Number(review.document.id.split('-')[1]) + 1;
      const wrong = review.sample && place % 2 === 0 ? 0 : 1;
      await submit(lead, review, wrong ? wrongTotal : allCorrect);

      const weight = Math.max(1, place / 4);
      const weights = { weightSum: weight, weightSquares: weight ** 2, weightMax: weight };
      if (review.sample)
        tallies.push({ right: 2 - wrong, wrong, unknown: 0, documents: 1, ...weights });
    }

    // The last to arrive is the heaviest, drawn or not: two values at a rate of 4 in 24.
    const { estimate, lower, upper, labels } = complement(errorRate(tallies, 12));
    expect((await reportOn('weighed'))?.accuracy).toEqual({
      estimate: expect.closeTo(estimate ?? NaN, 9),
      lower: expect.closeTo(lower, 9),
      upper: expect.closeTo(upper, 9),
      labels,
    });
  });
});

test('keeps documents without an extractor within reach after a named one arrives', async () => {
  const [sender, auditor] = [await desk.key('agent'), await desk.key('auditor')];
  const send = (extractor, value) =>
    sender.post('/documents', {
      documents: [
        {
          id: 'memo-1',
          documentType: 'memo',
          extractor,
          fields: [{ name: 'a', value, truth: 'x' }],
        },
      ],
    });
  await send(undefined, 'y');
  await send('memo-reader', 'x');

  const { types, extractors } = (
    await auditor.get('/accuracy?basis=validation&extractor=(unnamed)')
  ).body;
  expect(types.find(({ documentType }) => documentType === 'memo').accuracy.estimate).toBe(0);
  expect(extractors).toContain('(unnamed)');
  expect((await sender.get('/documents/memo-1?extractor=(unnamed)')).body.fields[0].value).toBe(
    'y',
  );
});
