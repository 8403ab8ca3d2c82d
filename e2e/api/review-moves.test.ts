import { beforeAll, describe, expect, test } from 'vitest';
import { DAY, HOUR, later } from '@/lib/core/time';
import { takeNextReview } from '@/lib/reviews/take-next';
import { undoReview } from '@/lib/reviews/undo-review';
import { accuracy, allCorrect, ask, extraction, extractions, send } from '../fixtures/documents';
import { stopSampling, submit, take, wrongTotal } from '../fixtures/documents';
import { setUpDesk } from '../support/vitest';

const desk = setUpDesk();
let agent, ana, ben, lead;
beforeAll(async () => {
  agent = await desk.key('agent');
  ana = await desk.person('reviewer', { name: 'Ana' });
  ben = await desk.person('reviewer', { name: 'Ben' });
  lead = await desk.person('qa_lead', { name: 'Lea' });
});

const read = async (id) => (await agent.get(`/documents/${id}`)).body;
const next = async (person, documentType, more = {}) =>
  (await person.post('/reviews/next', { queue: 'risk', documentType, ...more })).body;
const told = async (id) =>
  (await agent.get(`/events?type=document,review&limit=200`)).body.items.filter(
    ({ data }) => data.id === id,
  );
const labels = async (type) =>
  (await accuracy(lead)).types.find(({ documentType }) => documentType === type).accuracy;

/** A document of a type of its own, in Ana's hands. */
async function held(id, more) {
  await send(agent, extraction(id, id, more));
  return take(ana, 'risk', id);
}

describe('the queue', () => {
  test('brings a document forward as its due date nears, behind only the ambiguous', async () => {
    const inDays = (days) => later(new Date(), days * DAY).toISOString();
    const fields = [{ name: 'total', value: '1', confidence: 0.99 }];
    await send(
      agent,
      extraction('undated', 'due'),
      extraction('in-9-days', 'due', { fields, dueAt: inDays(9) }),
      extraction('in-8-days', 'due', { fields, dueAt: inDays(8) }),
    );
    const firstOnDay = async (day) => {
      const ctx = desk.context({ actor: ana.actor, now: new Date(inDays(day)) });
      const { review } = await takeNextReview(ctx, { queue: 'risk', documentType: 'due' });
      await ana.post(`/reviews/${review.id}/release`);
      return review.document.id;
    };

    expect(await firstOnDay(0)).toBe('undated');
    expect(await firstOnDay(7)).toBe('in-8-days');
    await send(agent, extraction('unclear', 'due', { flags: ['ambiguous'] }));
    expect(await firstOnDay(7)).toBe('unclear');
  });

  test('sets the next one aside, which only an idle colleague takes', async () => {
    await send(agent, ...extractions(4, 'ahead'));
    const first = await next(ana, 'ahead', { ahead: true });
    expect([first.review.document.id, first.ahead.document.id]).toEqual(['ahead-0', 'ahead-1']);
    expect((await take(ben, 'risk', 'ahead')).document.id).toBe('ahead-2');

    await submit(ana, first.review);
    const second = await next(ana, 'ahead', { ahead: true });
    expect([second.review.id, second.ahead.document.id]).toEqual([first.ahead.id, 'ahead-3']);

    expect((await take(lead, 'risk', 'ahead')).id).toBe(second.ahead.id);
    expect(
      (await ana.post(`/reviews/${second.ahead.id}/submit`, { fields: allCorrect })).status,
    ).toBe(409);
  });

  test('gives a sample its turn when it is shown, not when it is set aside', async () => {
    await send(agent, ...extractions(3, 'turn'));
    await next(ana, 'turn', { queue: 'sample', ahead: true });
    const where = { documentType: 'turn', turnAt: { not: null } };
    expect(await desk.context().db.sample.count({ where })).toBe(1);
  });

  test('brings someone back to their lapsed review, although a riskier one has come', async () => {
    const { id } = await held('away');
    await desk.context().db.review.update({ where: { id }, data: { leaseExpiresAt: new Date(0) } });
    await send(agent, extraction('urgent', 'away', { flags: ['ambiguous'] }));
    expect((await take(ana, 'risk', 'away')).id).toBe(id);
  });
});

test('a skipped document goes to someone else, with the reason, or back on request', async () => {
  const { id } = await held('skipped');
  expect((await ana.post(`/reviews/${id}/skip`, { reason: ' ' })).status).toBe(422);
  await ana.post(`/reviews/${id}/skip`, { reason: 'It is in Thai' });
  expect(await ask(ana, 'risk', 'skipped')).toEqual({
    review: null,
    leasedToOthers: 0,
    skipped: 1,
  });

  expect((await take(ben, 'sample', 'skipped')).skips).toMatchObject([
    { by: { name: 'Ana' }, why: 'It is in Thai' },
  ]);
  await ben.post(`/reviews/${id}/release`);
  expect((await next(ana, 'skipped', { skipped: true })).review.id).toBe(id);
  expect(await told('skipped')).toEqual([]);
});

test('a question takes the verdicts so far to the QA leads, and the answer comes back', async () => {
  const { id } = await held('asked');
  const fields = wrongTotal.slice(0, 1);
  await ana.post(`/reviews/${id}/ask`, { question: 'Is that an 8?', fields, finalType: 'bill' });
  expect((await ask(ben, 'risk', 'asked')).review).toBeNull();
  expect((await ben.post('/reviews/next', { queue: 'opinion' })).status).toBe(403);
  expect((await lead.get('/overview')).body.reviews.opinion).toBe(1);

  const review = await take(lead, 'opinion', 'asked');
  expect(review).toMatchObject({
    sample: true,
    suggested: fields,
    suggestedType: 'bill',
    question: { text: 'Is that an 8?', by: { name: 'Ana' } },
  });
  expect(JSON.stringify(review)).not.toMatch(/confidence|reasons/);
  await lead.post(`/reviews/${id}/submit`, { fields: allCorrect, answer: 'No, a 9.' });

  expect(await read('asked')).toMatchObject({ status: 'reviewed', reviewedBy: { name: 'Lea' } });
  expect((await ana.get('/reviews/recent')).body.items[0]).toMatchObject({
    did: 'asked',
    answer: { text: 'No, a 9.', by: { name: 'Lea' } },
  });
});

test('a rejection and a change of type go downstream', async () => {
  const spam = await held('spam');
  const waiting = agent.get('/documents/spam?wait=60');
  await ana.post(`/reviews/${spam.id}/reject`, { reason: 'An advert' });
  expect((await waiting).body).toMatchObject({
    status: 'rejected',
    rejection: 'An advert',
    fields: [{ finalValue: null, checked: false }, {}],
  });
  expect(await told('spam')).toMatchObject([
    { type: 'document.rejected', data: { rejection: 'An advert' } },
  ]);
  expect(await labels('spam')).toMatchObject({ labels: 0, estimate: null });

  const { id } = await held('mistyped');
  await ana.post(`/reviews/${id}/submit`, { fields: allCorrect, finalType: 'credit note' });
  expect(await told('mistyped')).toMatchObject([
    { data: { documentType: 'mistyped', finalType: 'credit note' } },
  ]);
});

describe('undo', () => {
  test('takes the result back, makes a sample blind again, and keeps the verdicts', async () => {
    const review = await held('undone');
    const fields = [...wrongTotal, { name: 'vat', verdict: 'missed', value: '1.00' }];
    await ana.post(`/reviews/${review.id}/submit`, { fields, finalType: 'bill' });
    expect((await ben.post(`/reviews/${review.id}/undo`)).status).toBe(409);

    const { body: again } = await ana.post(`/reviews/${review.id}/undo`);
    expect(again).toMatchObject({
      status: 'pending',
      sample: true,
      suggested: fields,
      suggestedType: 'bill',
    });
    expect(JSON.stringify(again)).not.toMatch(/confidence|reasons/);
    expect(await read('undone')).toMatchObject({
      status: 'in_review',
      finalType: 'undone',
      reviewedBy: null,
      fields: [{ finalValue: null, checked: false }, { checked: false }],
    });
    expect((await labels('undone')).labels).toBe(0);
    expect((await ana.post(`/reviews/${review.id}/undo`)).status).toBe(409);

    await ana.post(`/reviews/${again.id}/release`);
    const theirs = await take(ben, 'risk', 'undone');
    expect(theirs.suggested).toEqual([]);
    await submit(ben, theirs);
    expect(await labels('undone')).toMatchObject({ labels: 2, estimate: 1 });
    expect((await told('undone')).map(({ type, data }) => [type, data.revision])).toEqual([
      ['document.reviewed', 1],
      ['document.reopened', 2],
      ['document.reviewed', 3],
    ]);
  });

  test('is for the last submission, within an hour, and then returns to the open one', async () => {
    await send(agent, ...extractions(3, 'last'));
    const first = await submit(ana, await take(ana, 'risk', 'last'));
    const second = await submit(ana, await take(ana, 'risk', 'last'));
    const open = await take(ana, 'risk', 'last');

    expect((await ana.post(`/reviews/${first.id}/undo`)).status).toBe(409);
    const late = desk.context({ actor: ana.actor, now: later(new Date(), 2 * HOUR) });
    await expect(undoReview(late, { id: second.id })).rejects.toThrow('Amend the document');

    const { body: again } = await ana.post(`/reviews/${second.id}/undo`);
    expect((await take(ana, 'risk', 'last')).id).toBe(again.id);
    await submit(ana, again);
    expect((await take(ana, 'risk', 'last')).id).toBe(open.id);
  });
});

describe('an amendment', () => {
  const amend = (person, id, body) =>
    person.post(`/documents/${id}/amend`, { reason: 'Misread', ...body });

  test('changes what it names, keeps the rest, and tells downstream what changed', async () => {
    await stopSampling(desk, 'amended');
    const added = { name: 'vat', verdict: 'missed', value: '1.00' };
    const review = await submit(ana, await held('amended'), [wrongTotal[0], added]);

    const fields = [
      { name: 'date', verdict: 'corrected', value: '2026-03-02' },
      { name: 'vat', verdict: null },
    ];
    expect((await amend(ben, 'amended', { fields })).status).toBe(403);
    expect((await amend(ana, 'amended', { fields, revision: 0 })).body.code).toBe('stale_version');
    expect((await amend(ana, 'amended', { fields, revision: 1 })).body).toMatchObject({
      revision: 2,
      fields: [{ finalValue: '8.00' }, { finalValue: '2026-03-02' }],
    });
    expect((await told('amended')).at(-1)).toMatchObject({
      type: 'document.amended',
      data: {
        reason: 'Misread',
        changes: [
          { name: 'date', from: '2026-03-01', to: '2026-03-02' },
          { name: 'vat', from: '1.00', to: null },
        ],
      },
    });

    expect((await amend(ana, 'amended', { fields })).body.detail).toContain('changes nothing');
    expect((await ana.post(`/reviews/${review.id}/undo`)).status).toBe(409);
    expect((await read('amended')).revision).toBe(2);
  });

  test('by a QA lead relabels a sample, rejects it and lifts the rejection', async () => {
    const review = await held('relabelled');
    expect((await amend(lead, 'relabelled', { fields: allCorrect })).status).toBe(409);
    await submit(ana, review);

    await amend(lead, 'relabelled', { fields: wrongTotal });
    expect(await labels('relabelled')).toMatchObject({ labels: 2, estimate: 0.5 });
    expect((await amend(lead, 'relabelled', { rejected: true })).body.status).toBe('rejected');
    const takenBack = { fields: [{ name: 'date', verdict: null }] };
    expect((await amend(lead, 'relabelled', takenBack)).body.detail).toContain('every field');
    expect((await amend(lead, 'relabelled', {})).body).toMatchObject({
      status: 'reviewed',
      rejection: null,
      fields: [{ finalValue: '8.00' }, {}],
    });
  });
});

test('a sample that repeats another waits until its reviewer has seen that', async () => {
  await lead.put('/document-types/twice', { repeatKey: ['total', 'date'] });
  await send(agent, extraction('original', 'twice'));
  await submit(ana, await take(ana, 'sample', 'twice'));
  await send(agent, extraction('copy', 'twice'));

  const blind = await take(ana, 'sample', 'twice');
  expect(JSON.stringify(blind)).not.toContain('original');
  await submit(ana, blind);
  expect((await read('copy')).status).toBe('in_review');
  expect(await told('copy')).toEqual([]);
  expect((await labels('twice')).labels).toBe(4);

  const followUp = await take(ana, 'sample', 'twice');
  expect(followUp).toMatchObject({ followUp: true, suggested: allCorrect });
  expect(followUp.document.reasons).toContainEqual(
    expect.objectContaining({ code: 'repeat', earlier: { id: 'original', extractor: null } }),
  );

  await ana.post(`/reviews/${followUp.id}/reject`, { reason: 'Duplicate' });
  expect(await read('copy')).toMatchObject({
    status: 'rejected',
    fields: [{ finalValue: null }, {}],
  });
  expect((await labels('twice')).labels).toBe(4);

  const { body: again } = await ana.post(`/reviews/${followUp.id}/undo`);
  expect(again).toMatchObject({ followUp: true, suggested: expect.arrayContaining(allCorrect) });
  await submit(ana, again, []);
  expect((await read('copy')).fields).toMatchObject([{ finalValue: '9.00', checked: true }, {}]);
});

test('the sample of an accepted document reaches downstream only if it changes a value', async () => {
  await lead.put('/document-types/trusted', {});
  const changes = ['total', 'date'].map((segment) => ({ segment, confidence: 0.8 }));
  await lead.post('/document-types/trusted/thresholds', { changes });

  await send(agent, extraction('right', 'trusted'));
  await submit(ana, await take(ana, 'sample', 'trusted'));
  expect(await told('right')).toEqual([]);

  await send(agent, extraction('wrong', 'trusted'));
  const { id } = await submit(ana, await take(ana, 'sample', 'trusted'), wrongTotal);
  await ana.post(`/reviews/${id}/undo`);
  expect(await told('wrong')).toMatchObject([
    { type: 'document.amended', data: { changes: [{ name: 'total', from: '9.00', to: '8.00' }] } },
    { type: 'document.reopened', data: { revision: 2 } },
  ]);
  expect(await read('wrong')).toMatchObject({
    status: 'accepted',
    fields: [{ finalValue: '9.00' }, {}],
  });
});

test('a flagged sample comes back with its flag for those who ask to see it', async () => {
  const { id } = await held('flagged', { flags: ['over budget'] });
  await ana.post(`/reviews/${id}/submit`, { fields: allCorrect, showFlags: true });

  const followUp = await take(ana, 'risk', 'flagged');
  expect(followUp).toMatchObject({ followUp: true, document: { flags: ['over budget'] } });
  await ana.post(`/reviews/${followUp.id}/submit`, { fields: [], showFlags: true });
  expect((await read('flagged')).status).toBe('reviewed');
});
