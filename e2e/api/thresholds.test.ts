import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { DAY, HOUR, later, MINUTE } from '@/lib/core/time';
import { receiveDocuments } from '@/lib/documents/receive-documents';
import { advanceCertification } from '@/lib/documents/thresholds/advance-certification';
import {
  ask,
  reviewOnce,
  reviewTwice,
  send,
  stopSampling,
  submit,
  take,
} from '../fixtures/documents';
import { activate, alike, declareLoose, FIRST_DUE, rightTotals } from '../fixtures/thresholds';
import { segmentOf, setTarget, thresholdsOf, total } from '../fixtures/thresholds';
import { setUpDesk, sharedData, type TestKey, type TestPerson } from '../support/vitest';

const desk = setUpDesk();
let agent: TestKey;
let lead: TestPerson;
let reviewer: TestPerson;
beforeAll(async () => {
  agent = await desk.key('agent');
  lead = await desk.person('qa_lead', { name: 'Lena' });
  reviewer = await desk.person('reviewer');
});

const right = [{ name: 'total', verdict: 'correct' as const }];
const wrong = [{ name: 'total', verdict: 'corrected' as const, value: '8.00' }];

const timerIn = (time: number) =>
  advanceCertification(desk.context({ now: later(new Date(), time) }));

async function reviewSamples(type: string, count: number, verdicts = right): Promise<void> {
  for (let n = 0; n < count; n++) await submit(lead, await take(lead, 'sample', type), verdicts);
}

async function summaries(type: string, reader = lead): Promise<string[]> {
  const { body } = await reader.get('/events?type=document_type&limit=200');
  return body.items.filter(({ data }) => data.name === type).map(({ summary }) => summary);
}

async function certified(type: string): Promise<void> {
  await declareLoose(desk, lead, type);
  await send(agent, ...rightTotals(FIRST_DUE, type));
  await activate(lead, type, await segmentOf(lead, type), 'The set is from last month.');
}

describe('a validation set', () => {
  test('counts only trials, and offers nothing before an attempt is due', async () => {
    await declareLoose(desk, lead, 'set');
    const row = (n: number, rest: object) => ({ name: `rows[${n}]`, value: '1', ...rest });
    const labelled = { confidence: 0.9, truth: '1' };
    await send(
      agent,
      ...rightTotals(FIRST_DUE - 1, 'set'),
      ...alike(1, 'set', [total(0.95, '9.00')], { flags: ['ambiguous'] }),
      ...alike(1, 'set', [total(undefined, '9.00'), { name: 'unsure', value: 'a', truth: 'a' }]),
      ...alike(1, 'set', [total(0.95), row(0, labelled), row(1, labelled)]),
      ...alike(1, 'set', [row(0, labelled), { name: 'rows[1]', truth: 'missed' }]),
      ...alike(1, 'set', [row(0, labelled), row(1, { confidence: 0.9 })]),
      ...alike(1, 'set', [row(0, labelled), row(1, { truth: '1' })]),
    );

    expect((await thresholdsOf(lead, 'set')).segments).toMatchObject([
      { segment: 'rows[]', next: { basis: 'validation', trials: 2 } },
      { segment: 'total', standing: 'none', moreLabels: 1, offer: null, lastAttempt: null },
      { segment: 'unsure', moreLabels: FIRST_DUE },
    ]);
  });

  test('certifies when one is due, and routes nothing until a lead activates it', async () => {
    await send(agent, ...rightTotals(1, 'set'));

    expect(await segmentOf(lead, 'set')).toMatchObject({
      standing: 'none',
      offer: { confidence: 0.95, basis: 'validation', target: 0.1, trials: FIRST_DUE, wrong: 0 },
    });
    expect((await send(agent, ...alike(1, 'set', [total(0.99)]))).documents[0]?.route).toBe(
      'review',
    );
    expect((await lead.get('/overview')).body.offers).toEqual([
      { documentType: 'set', extractor: null, offers: 1 },
    ]);
    expect((await summaries('set')).at(-1)).toBe(
      'Holdpoint tried to certify 1 field of set at 10% on validation data, and offers 0.95 for total',
    );
    expect((await summaries('set', agent)).join()).not.toContain('certify');
  });

  test('going back to a target buys no attempt, and a failed one revokes nothing', async () => {
    const { offer } = await segmentOf(lead, 'set');
    await setTarget(lead, 'set', 0.05);
    expect(await segmentOf(lead, 'set')).toMatchObject({ offer: null, moreLabels: 108 - 53 });
    expect((await activate(lead, 'set', { offer })).status).toBe(409);

    await send(agent, ...alike(52, 'set', [total(0.95, '8.00')]));
    await setTarget(lead, 'set', 0.1);
    expect(await segmentOf(lead, 'set')).toMatchObject({
      moreLabels: 1,
      lastAttempt: { trials: 53 },
    });

    await send(agent, ...rightTotals(1, 'set'));
    expect(await segmentOf(lead, 'set')).toMatchObject({
      offer,
      lastAttempt: { trials: 106, wrong: 52, offered: null },
    });
  });

  test('a newer offer takes the place of the one that was seen', async () => {
    await declareLoose(desk, lead, 'newer');
    await send(agent, ...rightTotals(FIRST_DUE, 'newer'));
    const seen = await segmentOf(lead, 'newer');
    await send(agent, ...rightTotals(FIRST_DUE, 'newer', 0.7));

    expect((await activate(lead, 'newer', seen)).body).toMatchObject({ code: 'wrong_state' });
    expect((await segmentOf(lead, 'newer')).offer?.confidence).toBe(0.7);
  });

  test('offers nothing stricter than the certificate in force', async () => {
    await declareLoose(desk, lead, 'held');
    await send(agent, ...rightTotals(FIRST_DUE, 'held', 0.7));
    await activate(lead, 'held', await segmentOf(lead, 'held'));
    await send(agent, ...alike(20, 'held', [total(0.7, '8.00')]), ...rightTotals(60, 'held'));

    expect(await segmentOf(lead, 'held')).toMatchObject({
      threshold: { confidence: 0.5 },
      lastAttempt: { offered: 0.95 },
      offer: null,
    });
  });
});

describe('a file', () => {
  test('is tried as a whole, also for a type that its last batch lacks', async () => {
    const folder = mkdtempSync(path.join(tmpdir(), 'holdpoint-test-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const documents = [...rightTotals(300, 'early'), ...rightTotals(750, 'late')];
    const file = path.join(folder, 'set.jsonl');
    writeFileSync(file, documents.map((each) => JSON.stringify(each)).join('\n'));

    await desk.cli(['import', file], { env: { HOLDPOINT_KEY: agent.token } });

    expect((await segmentOf(lead, 'early')).offer?.attempted).toBe(300);
    expect((await segmentOf(lead, 'late')).offer?.attempted).toBe(750);
  });

  test.each([
    ['sent again', (documents) => agent.post('/documents', { documents, more: false })],
    ['silent for ten minutes', () => timerIn(11 * MINUTE)],
  ])('that was broken off is tried once it is %s', async (name, end) => {
    const type = name.replaceAll(' ', '-');
    await declareLoose(desk, lead, type);
    const documents = rightTotals(60, type);
    await agent.post('/documents', { documents, more: true });
    await send(agent, ...alike(1, type, [total(0.9)]));
    await lead.post('/documents', { documents: [], more: false });
    await timerIn(9 * MINUTE);
    expect(await segmentOf(lead, type)).toMatchObject({ moreLabels: 0, lastAttempt: null });

    await end(documents);

    expect((await segmentOf(lead, type)).offer?.attempted).toBe(60);
  });
});

describe('samples', () => {
  test('are trials from their turn, if either route would have drawn them', async () => {
    await declareLoose(desk, lead, 'thin');
    const { db } = desk.context();
    const plan = { sampleFloor: 0, acceptedRate: 0.5, reviewRate: 1 };
    await db.documentType.update({ where: { name: 'thin' }, data: plan });
    await send(agent, ...alike(12, 'thin', [total(0.95)]));

    for (let n = 0; n < 11; n++) await submit(lead, await take(lead, 'risk', 'thin'), right);
    expect((await segmentOf(lead, 'thin')).next.trials).toBe(0);
    await submit(lead, await take(lead, 'risk', 'thin'), right);

    const kept = await db.document.count({ where: { documentType: 'thin', drawU: { lt: 0.5 } } });
    expect((await segmentOf(lead, 'thin')).next.trials).toBe(kept);
  });

  test('a frozen attempt waits for its labels, is final, and ends validation’s right', async () => {
    await declareLoose(desk, lead, 'live');
    await send(agent, ...rightTotals(FIRST_DUE, 'live', 0.6));
    const fromValidation = await segmentOf(lead, 'live');
    await send(agent, ...alike(FIRST_DUE, 'live', [total(0.9)]));
    const held = await take(reviewer, 'sample', 'live');
    await reviewSamples('live', FIRST_DUE - 1);
    expect(await segmentOf(lead, 'live')).toMatchObject({
      awaitedLabels: 1,
      offer: fromValidation.offer,
    });

    await submit(reviewer, held, right);
    const { offer, awaitedLabels } = await segmentOf(lead, 'live');
    expect(offer).toMatchObject({ basis: 'production', confidence: 0.9, trials: FIRST_DUE });
    expect(awaitedLabels).toBe(0);

    const again = (await reviewer.post(`/reviews/${held.id}/undo`)).body;
    await submit(reviewer, again, wrong);
    await send(agent, ...rightTotals(2 * FIRST_DUE, 'live', 0.5));
    expect(await segmentOf(lead, 'live')).toMatchObject({ offer, next: { basis: 'production' } });
    expect((await activate(lead, 'live', fromValidation)).status).toBe(409);
  });

  test('a frozen attempt waits for a dispute, and runs when an undo ends it', async () => {
    await declareLoose(desk, lead, 'argued');
    await send(agent, ...alike(FIRST_DUE, 'argued', [total(0.9)]));
    const [one, other] = [await desk.person('reviewer'), await desk.person('reviewer')];
    const twice = await take(one, 'sample', 'argued');
    const last = await take(reviewer, 'sample', 'argued');
    await reviewSamples('argued', FIRST_DUE - 2);
    await reviewTwice(desk, 'argued');
    await submit(one, twice, right);
    await reviewOnce(desk, 'argued');
    expect((await segmentOf(lead, 'argued')).awaitedLabels).toBe(1);

    const second = await submit(other, await take(other, 'sample', 'argued'), wrong);
    expect((await segmentOf(lead, 'argued')).awaitedLabels).toBe(2);
    await submit(reviewer, last, right);
    expect(await segmentOf(lead, 'argued')).toMatchObject({ awaitedLabels: 1, offer: null });

    await other.post(`/reviews/${second.id}/undo`);
    expect(await segmentOf(lead, 'argued')).toMatchObject({
      awaitedLabels: 0,
      lastAttempt: { trials: FIRST_DUE, wrong: 0 },
    });
  });

  test('a trial that is overdue, rejected or has a missed value counts as wrong', async () => {
    await declareLoose(desk, lead, 'lapsed');
    const documents = alike(FIRST_DUE, 'lapsed', [
      { name: 'rows[0]', value: '1', confidence: 0.9 },
    ]);
    await receiveDocuments(desk.context({ now: later(new Date(), -6 * DAY) }), { documents });
    const correct = { name: 'rows[0]', verdict: 'correct' as const };
    await take(reviewer, 'sample', 'lapsed');
    await lead.post(`/reviews/${(await take(lead, 'sample', 'lapsed')).id}/reject`, {
      reason: 'Blank',
    });
    await reviewSamples('lapsed', 1, [correct, { name: 'rows[1]', verdict: 'missed', value: '2' }]);
    await reviewSamples('lapsed', FIRST_DUE - 3, [correct]);
    await timerIn(DAY - HOUR);
    expect((await segmentOf(lead, 'lapsed', 'rows[]')).awaitedLabels).toBe(1);

    await timerIn(DAY);

    expect(await segmentOf(lead, 'lapsed', 'rows[]')).toMatchObject({
      awaitedLabels: 0,
      moreLabels: FIRST_DUE,
      lastAttempt: { trials: FIRST_DUE, wrong: 3, offered: null },
    });
  });
});

describe('a decision', () => {
  test('routes the next documents, which remember it, and counts the work saved', async () => {
    await certified('saving');
    const [sample] = alike(1, 'saving', [total(0.99)]);
    await send(agent, sample);
    await stopSampling(desk, 'saving');
    const next = [...alike(2, 'saving', [total(0.95)]), ...alike(1, 'saving', [total(0.94)])];
    const { documents } = await send(agent, ...next);
    await setTarget(lead, 'saving', 0.01);

    expect(documents.map(({ route }) => route)).toEqual(['accepted', 'accepted', 'review']);
    expect(await thresholdsOf(lead, 'saving')).toMatchObject({
      recent: { documents: 4, skippedReview: 2 },
      segments: [{ standing: 'certified', threshold: { target: 0.1, values: 4, spared: 2 } }],
    });
    expect((await agent.get(`/documents/${next[0].id}`)).body.fields[0].rule).toMatchObject({
      confidence: 0.95,
      standing: 'certified',
      basis: 'validation',
      target: 0.1,
      activatedBy: { name: 'Lena' },
    });
    expect((await lead.get(`/documents/${sample.id}`)).body.fields[0]).not.toHaveProperty('rule');
    expect((await agent.get('/document-types/saving')).body.thresholds).toMatchObject([
      { standing: 'certified', basis: 'validation' },
    ]);
  });

  test('can be replaced by hand, taken away and gone back to, all on record', async () => {
    await certified('undone');
    const first = (await segmentOf(lead, 'undone')).threshold;
    const changes = [{ segment: 'total', confidence: 0.8 }];
    await lead.post('/document-types/undone/thresholds', { changes });
    const manual = await segmentOf(lead, 'undone');
    expect(manual).toMatchObject({ standing: 'manual', offer: { confidence: 0.95 } });

    expect((await lead.post(`/thresholds/${first.id}/remove`, {})).status).toBe(409);
    expect((await activate(lead, 'undone', { offer: manual.offer, threshold: first })).status).toBe(
      409,
    );
    await lead.post(`/thresholds/${manual.threshold.id}/remove`, { reason: 'Too bold.' });
    await lead.post(`/thresholds/${first.id}/restore`, { replaces: null });
    expect((await lead.post(`/thresholds/${first.id}/restore`, {})).status).toBe(409);

    const history = '/document-types/undone/thresholds/history?segment=total&limit=2';
    const page = (await lead.get(history)).body;
    expect(page.items).toMatchObject([
      { standing: 'certified', certificate: first.certificate, endedAt: null },
      { standing: 'manual', removedBy: { name: 'Lena' }, removalReason: 'Too bold.' },
    ]);
    expect((await lead.get(`${history}&cursor=${page.nextCursor}`)).body).toMatchObject({
      items: [{ id: first.id, reason: 'The set is from last month.', removedBy: null }],
      nextCursor: null,
    });
    expect((await summaries('undone')).slice(-4)).toEqual([
      'Lena activated 1 threshold of undone: total to 0.95 (certified at 10% on validation data)',
      'Lena set the uncertified thresholds of undone: total to 0.8',
      'Lena took away 1 threshold of undone: total',
      'Lena went back to an earlier threshold of undone: total to 0.95 (certified at 10% on validation data)',
    ]);
  });

  test('is suspended by an alarm, which discards its certificate and earlier trials', async () => {
    await certified('drifting');
    await send(agent, ...alike(7, 'drifting', [total(0.99)]));
    await reviewSamples('drifting', 7, wrong);
    await send(agent, ...rightTotals(4 * FIRST_DUE, 'drifting'));

    const { threshold, ...segment } = await segmentOf(lead, 'drifting');
    expect(segment).toMatchObject({
      standing: 'suspended',
      alarmId: threshold.id,
      offer: null,
      lastAttempt: null,
      next: { basis: 'production', trials: 0, due: FIRST_DUE },
    });
    expect((await lead.post(`/thresholds/${threshold.id}/restore`, {})).status).toBe(409);
    expect(
      (await activate(lead, 'drifting', { offer: threshold.certificate })).body.detail,
    ).toContain('discarded');

    await send(agent, ...alike(1, 'drifting', [total(0.99)]));
    await ask(lead, 'sample', 'drifting');
    await lead.post(`/thresholds/${threshold.id}/remove`, {});
    expect(await segmentOf(lead, 'drifting')).toMatchObject({
      standing: 'none',
      next: { trials: 1 },
    });
  });
});

const corpus = sharedData('extractions/corpus');

test.skipIf(corpus.missing)(
  'real invoices and receipts certify as the target loosens',
  async () => {
    const files = ['invoices.jsonl', 'receipts.jsonl'].map((name) => path.join(corpus.path, name));
    await desk.cli(['import', ...files]);
    async function offeredAt(target: number): Promise<string[][]> {
      const offered = [];
      for (const type of ['invoice', 'receipt']) {
        await setTarget(lead, type, target);
        const { segments } = await thresholdsOf(lead, type);
        offered.push(segments.flatMap(({ segment, offer }) => (offer ? segment : [])));
      }
      return offered;
    }

    const allButIban = [
      'client',
      'date',
      'invoice_number',
      'seller',
      'seller_tax_id',
      'total',
      'vat',
    ];
    expect(await offeredAt(0.02)).toEqual([[], []]);
    expect(await offeredAt(0.05)).toEqual([allButIban, ['date']]);
    expect(await offeredAt(0.1)).toEqual([allButIban, ['date', 'gst_id', 'total']]);
  },
);
