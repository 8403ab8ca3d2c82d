import { beforeAll, expect, test } from 'vitest';
import { DAY, HOUR, later, MINUTE } from '@/lib/core/time';
import { readCalibrations } from '@/lib/documents/calibration/read-calibrations';
import { advanceCalibrations } from '@/lib/documents/calibration/refit';
import { receiveDocuments } from '@/lib/documents/receive-documents';
import type { FieldVerdict, Review } from '@/lib/reviews/schema';
import { extraction, send, stopSampling, submit, take } from '../fixtures/documents';
import { setUpDesk, type TestKey, type TestPerson } from '../support/vitest';

const desk = setUpDesk();
let agent: TestKey;
let ana: TestPerson;
beforeAll(async () => {
  agent = await desk.key('agent');
  ana = await desk.person('reviewer');
});

let made = 0;

/** A column of line items, which gives one segment many labels. */
function column(name: string, rows: number, confidence: number, truth?: string) {
  return Array.from({ length: rows }, (_, row) => ({
    name: `${name}[${row}]`,
    value: 'read',
    confidence,
    truth,
  }));
}

function document(type: string, fields: ReturnType<typeof column>, extractor?: string) {
  return extraction(`${type}-${++made}`, type, { fields, extractor });
}

/** The extractor is too sure of its prices, and too modest about its names. */
function validationSet(type: string, rows = 30) {
  const fields = [...column('price', rows, 0.99, 'other'), ...column('name', rows, 0.7, 'read')];
  return document(type, fields);
}

function all({ document }: Review, verdict: 'correct' | 'invented' | 'unreadable'): FieldVerdict[] {
  return document.fields.map(({ name }) => ({ name, verdict }));
}

async function label(type: string, queue: 'risk' | 'sample', verdict: Parameters<typeof all>[1]) {
  const review = await take(ana, queue, type);
  return submit(ana, review, all(review, verdict));
}

/** Sends a document with a price and one with a name, and tells which the risk queue takes first. */
async function riskier(type: string, extractor?: string): Promise<string | undefined> {
  const [price, name] = [column('price', 1, 0.99), column('name', 1, 0.7)];
  await stopSampling(desk, type);
  await send(agent, document(type, name, extractor), document(type, price, extractor));
  const first = await label(type, 'risk', 'invented');
  await label(type, 'risk', 'invented');
  return first.document.fields[0]?.name;
}

async function sampleAt(rate: number, name: string): Promise<void> {
  const plan = { sampleFloor: 0, reviewRate: rate };
  await desk.context().db.documentType.update({ where: { name }, data: plan });
}

async function priceFit(documentType: string) {
  return (await readCalibrations(desk.context(), { documentType, extractor: '' })).get('price[]');
}

test('an overconfident segment overtakes, but not for a new extractor', async () => {
  expect(await riskier('order')).toBe('name[0]');

  await send(agent, validationSet('order'));
  expect(await riskier('order')).toBe('price[0]');
  expect(await riskier('order', 'v2')).toBe('name[0]');
});

test('a segment takes 30 production labels, else 30 from validation, else none', async () => {
  const type = 'chain';
  await send(agent, validationSet(type, 29));
  expect(await riskier(type)).toBe('name[0]');
  expect(await priceFit(type)).toBeUndefined();

  await send(agent, validationSet(type, 1));
  expect(await riskier(type)).toBe('price[0]');
  expect(await priceFit(type)).toMatchObject({ basis: 'validation', curve: [[0.99, 0]] });

  // Neither unreadable values nor the reviews outside the sample make up the thirtieth.
  await sampleAt(1, type);
  for (const verdict of ['correct', 'unreadable'] as const) {
    await send(agent, document(type, column('price', 29, 0.99)));
    await label(type, 'sample', verdict);
  }
  expect(await riskier(type)).toBe('price[0]');

  await sampleAt(1, type);
  await send(agent, document(type, column('price', 1, 0.99)));
  await label(type, 'sample', 'correct');
  // Both now seem certain, so the lower raw confidence goes first.
  expect(await riskier(type)).toBe('name[0]');
  expect(await priceFit(type)).toMatchObject({ basis: 'production', labels: 30 });

  const afterTheWindow = desk.context({ now: later(new Date(), 92 * DAY) });
  await receiveDocuments(afterTheWindow, { documents: [document(type, column('price', 1, 1))] });
  expect(await priceFit(type)).toMatchObject({ basis: 'validation' });
});

test('a sample counts from its turn, with its weight', async () => {
  const type = 'weighed';
  const { db } = desk.context();
  const prices = () => document(type, column('price', 30, 0.9));
  await send(agent, prices());
  await label(type, 'sample', 'correct');

  await sampleAt(0.25, type);
  const waiting = { documentType: type, labelledAt: null };
  const drawOne = async (): Promise<void> => {
    const before = await db.sample.count({ where: waiting });
    while ((await db.sample.count({ where: waiting })) === before) await send(agent, prices());
  };
  await drawOne();
  await drawOne();
  while ((await db.sample.count({ where: waiting })) === 2) await label(type, 'risk', 'invented');
  await stopSampling(desk, type);
  await send(agent, prices());
  expect(await priceFit(type)).toMatchObject({ labels: 30, curve: [[0.9, 1]] });

  // No document arrives now, so it is the timer that fits again.
  await label(type, 'sample', 'invented');
  await expect
    .poll(() => priceFit(type))
    .toMatchObject({ labels: 90, curve: [[0.9, expect.closeTo(1 / 9, 9)]] });
});

test('a large set is fitted again after a large change, or else by the timer', async () => {
  const type = 'large';
  // Ahead of the server's own timer, which so finds nothing due.
  const ctx = desk.context({ now: later(new Date(), HOUR) });
  const labelsAfter = async (sets: number, now = ctx.now): Promise<number | undefined> => {
    const documents = Array.from({ length: sets }, () => validationSet(type, 10));
    await receiveDocuments({ ...ctx, now }, { documents: [...documents, document(type, [])] });
    return (await priceFit(type))?.labels;
  };

  expect(await labelsAfter(100)).toBe(1000);
  expect(await labelsAfter(4)).toBe(1000);
  expect(await labelsAfter(1)).toBe(1050);
  expect(await labelsAfter(1)).toBe(1050);
  expect(await labelsAfter(0, later(ctx.now, MINUTE))).toBe(1050);
  await advanceCalibrations({ ...ctx, now: later(ctx.now, MINUTE) });
  expect(await priceFit(type)).toMatchObject({ labels: 1060 });
});
