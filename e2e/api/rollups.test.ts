import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { errorsQuery } from '@/lib/accuracy/detail-schema';
import { listErrors } from '@/lib/accuracy/list-errors';
import { readAccuracy } from '@/lib/accuracy/read-accuracy';
import { readReliability } from '@/lib/accuracy/read-reliability';
import { readTrend } from '@/lib/accuracy/read-trend';
import type { Context } from '@/lib/core/operation';
import { DAY, HOUR, later, MINUTE } from '@/lib/core/time';
import { putType } from '@/lib/documents/document-types/put-type';
import { thresholdChanges, typeRules } from '@/lib/documents/document-types/schema';
import { setThresholds } from '@/lib/documents/document-types/set-thresholds';
import { receiveDocuments } from '@/lib/documents/receive-documents';
import { amendDocument } from '@/lib/reviews/amend-document';
import { rejectDocument, submitReview } from '@/lib/reviews/submit-review';
import { takeNextReview } from '@/lib/reviews/take-next';
import { undoReview } from '@/lib/reviews/undo-review';
import { binPoints, calibrationError } from '@/lib/stats/reliability';
import { recount } from '../fixtures/recount';
import { setUpServerlessDesk } from '../support/serverless-desk';

const desk = setUpServerlessDesk('rollups');
const production = { basis: 'production', documentType: 'bill' } as const;

const dice = fc.sample(fc.noBias(fc.nat(999)), { seed: 5, numRuns: 20_000 });
const roll = (sides) => dice.pop() % sides;

let lead;
let now = new Date('2026-01-01T09:00:00Z');
let sent = 0;
const asLead = (at = now) => desk.context({ actor: lead, now: at });

beforeAll(async () => {
  lead = await desk.person('lead', 'qa_lead');
  const plan = { sampleFloor: 6, acceptedRate: 0.4, reviewRate: 0.7, target: 0.1 };
  await asLead().db.documentType.create({ data: { name: 'bill', createdAt: now, ...plan } });
  const changes = ['total', 'items[].price'].map((segment) => ({ segment, confidence: 0.7 }));
  await setThresholds(asLead(), { name: 'bill', ...thresholdChanges.parse({ changes }) });
});

async function sendBills(count) {
  const field = (name) => ({
    name,
    value: '9.00',
    confidence: roll(9) ? (60 + roll(41)) / 100 : null,
  });
  const documents = Array.from({ length: count }, () => ({
    id: `bill-${++sent}`,
    documentType: 'bill',
    fields: ['total', 'items[0].price', 'items[1].price'].slice(0, 1 + roll(3)).map(field),
  }));
  await receiveDocuments(asLead(), { documents });
}

const slips = [
  { verdict: 'corrected', value: '8.00' },
  { verdict: 'corrected', value: '9' },
  { verdict: 'invented' },
  { verdict: 'unreadable' },
];

async function reviewOne(queue) {
  now = later(now, MINUTE);
  const { review } = await takeNextReview(asLead(), { queue });
  if (!review) return;
  if (roll(12) === 0) return rejectDocument(asLead(), { id: review.id, reason: 'It is void.' });

  const fields = review.document.fields.map(({ name }) => ({
    name,
    ...(slips[roll(20)] ?? { verdict: 'correct' }),
  }));
  const missed = roll(10) ? [] : [{ name: 'vat', verdict: 'missed', value: '1.00' }];
  await submitReview(asLead(), { id: review.id, fields: [...fields, ...missed] });

  const afterwards = missed.length > 0 ? -1 : roll(8);
  if (afterwards === 0) await undoReview(asLead(), { id: review.id });
  if (afterwards === 1) {
    const total = { name: 'total', verdict: 'corrected', value: '7.00' };
    await amendDocument(asLead(), {
      id: review.document.id,
      fields: [total],
      reason: 'Seen again.',
    });
  }
}

const near = ({ estimate, lower, upper, labels }) => ({
  estimate: estimate === null ? null : expect.closeTo(estimate, 9),
  lower: expect.closeTo(lower, 9),
  upper: expect.closeTo(upper, 9),
  labels,
});

async function listAllErrors(ctx: Context, filters = {}) {
  const items = [];
  for (let cursor; cursor !== null;) {
    const page = await listErrors(ctx, errorsQuery.parse({ ...filters, limit: 4, cursor }));
    items.push(...page.items);
    cursor = page.nextCursor;
  }
  return items;
}

async function expectRecounted(ctx: Context) {
  const truth = await recount(ctx, 'bill');
  const [report] = (await readAccuracy(ctx, production)).types;
  expect(report).toMatchObject({
    accuracy: near(truth.accuracy()),
    escape: near(truth.escape()),
    samples: truth.progress,
  });
  for (const { name: segment, accuracy, escape } of report.fields) {
    expect(accuracy, segment).toEqual(near(truth.accuracy({ segment })));
    expect(escape, segment).toEqual(near(truth.escape({ segment })));
  }

  for (const segment of [undefined, 'items[].price']) {
    const { bins } = await readReliability(ctx, { ...production, segment });
    const expected = [6, 7, 8, 9].map((bin) => ({
      bin,
      accuracy: truth.accuracy({ segment, bin }),
    }));
    expect(bins).toMatchObject(
      expected.flatMap(({ bin, accuracy }) =>
        accuracy.labels ? { bin, accuracy: near(accuracy) } : [],
      ),
    );
  }

  const listed = (await listAllErrors(ctx)).map(({ id, name }) => `${id} ${name}`);
  expect(listed.toSorted()).toEqual(truth.wrongValues.toSorted());
  expect(Object.values(report.errors).reduce((sum, count) => sum + count)).toBe(listed.length);
}

test('the figures equal a recount, through turns, undoing, amending and ageing', async () => {
  for (let round = 0; round < 10; round++) {
    await sendBills(14);
    for (let n = roll(14); n > 0; n--) await reviewOne(roll(3) ? 'sample' : 'risk');
    await expectRecounted(asLead());
    now = later(now, (1 + roll(50)) * HOUR);
  }
  expect((await readAccuracy(asLead(), production)).types[0]?.samples).toSatisfy(
    ({ waiting, overdue, reviewed }) => waiting > 0 && overdue > 0 && reviewed > 30,
  );
});

test.each([undefined, 'total'])('the diagram equals the formulas (%s)', async (segment) => {
  const expected = binPoints((await recount(asLead(), 'bill')).points(segment));
  const { bins, ece } = await readReliability(asLead(), { ...production, segment });

  expect(expected).toHaveLength(4);
  expect(bins).toMatchObject(
    expected.map(({ bin, labels, weight, confidence, accuracy }) => ({
      bin,
      weight: expect.closeTo(weight, 9),
      confidence: expect.closeTo(confidence, 9),
      accuracy: { estimate: expect.closeTo(accuracy, 9), labels },
    })),
  );
  expect(ece).toBeCloseTo(calibrationError(expected), 9);
});

test('the figures equal a recount on either side of the moments when a sample ages and when it leaves', async () => {
  const arrivals = await asLead().db.sample.findMany({
    distinct: 'receivedAt',
    orderBy: { receivedAt: 'asc' },
  });
  const moments = [
    later(arrivals.at(-2).receivedAt, 7 * DAY),
    later(arrivals[2].receivedAt, 90 * DAY),
  ];
  for (const moment of moments) {
    await expectRecounted(asLead(later(moment, -1)));
    await expectRecounted(asLead(moment));
  }
});

test('they do once a changed kind has scored the labels again', async () => {
  const before = await readAccuracy(asLead(), production);
  const fields = ['total', 'items[].price'].map((segment) => ({ segment, kind: 'money' }));
  await putType(asLead(), { name: 'bill', ...typeRules.parse({ fields }) });

  expect((await readAccuracy(asLead(), production)).errors.wrong).toBeLessThan(before.errors.wrong);
  await expectRecounted(asLead());
});

test('each period, kind and bin leads to the very values that were wrong in it', async () => {
  const { overall, errors } = await readAccuracy(asLead(), production);
  for (const [kind, count] of Object.entries(errors)) {
    expect(count).toBeGreaterThan(0);
    expect(await listAllErrors(asLead(), { kind })).toMatchObject(Array(count).fill({ kind }));
  }
  for (const { confidence } of await listAllErrors(asLead(), { bin: 9 })) {
    expect(confidence).toBeGreaterThanOrEqual(0.9);
  }

  for (const every of ['day', 'week'] as const) {
    const { periods } = await readTrend(asLead(), { every });
    expect(periods.reduce((sum, { accuracy }) => sum + accuracy.labels, 0)).toBe(overall.labels);
    for (const { from, to, accuracy } of periods) {
      const listed = await listAllErrors(asLead(), { from: from.toJSON(), to: to.toJSON() });
      expect(listed.length > 0).toBe((accuracy.estimate ?? 1) < 1);
    }
  }
});
