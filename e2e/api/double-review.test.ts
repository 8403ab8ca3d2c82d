import { beforeAll, describe, expect, test } from 'vitest';
import type { AgreementReport } from '@/lib/agreement/schema';
import { DAY, later } from '@/lib/core/time';
import { receiveDocuments } from '@/lib/documents/receive-documents';
import { withdrawLapsedSeconds } from '@/lib/reviews/double/withdraw-lapsed';
import type { FieldVerdict, Review } from '@/lib/reviews/schema';
import { accuracy, allCorrect, ask, extraction, extractions, send } from '../fixtures/documents';
import { reviewOnce, reviewTwice, submit, take, wrongTotal } from '../fixtures/documents';
import { setThresholds } from '../fixtures/invoices';
import { setUpDesk, type TestKey, type TestPerson } from '../support/vitest';

const desk = setUpDesk();
let agent: TestKey;
let ana: TestPerson;
let ben: TestPerson;
let lead: TestPerson;

beforeAll(async () => {
  agent = await desk.key('agent');
  ana = await desk.person('reviewer', { name: 'Ana' });
});

const tip: FieldVerdict = { name: 'tip', verdict: 'missed', value: '1.57' };
const read = async (id: string) => (await agent.get(`/documents/${id}`)).body;
const counts = async (person: TestPerson) => (await person.get('/overview')).body.reviews;
const agreement = async (type: string) =>
  (await lead.get<AgreementReport>(`/agreement?documentType=${type}`)).body.overall;
const figures = async (type: string) => (await accuracy(lead, `documentType=${type}`)).overall;
const told = async (id: string) => (await agent.get(`/events?case=${id}&type=document`)).body.items;
const amend = (person: TestPerson, id: string, fields: FieldVerdict[]) =>
  person.post(`/documents/${id}/amend`, { reason: 'Looked again', fields });

/** A sample with a type and a case of its own, which Ana has reviewed. */
async function reviewed(id: string, fields = allCorrect): Promise<Review> {
  await reviewTwice(desk, id);
  await send(agent, extraction(id, id, { case: id }));
  return submit(ana, await take(ana, 'sample', id), fields);
}

async function disputed(id: string, fields = wrongTotal): Promise<[first: Review, second: Review]> {
  return [await reviewed(id), await submit(ben, await take(ben, 'sample', id), fields)];
}

test('a desk with one reviewer draws no second review', async () => {
  await reviewed('alone');
  ben = await desk.person('reviewer', { name: 'Ben' });
  lead = await desk.person('qa_lead', { name: 'Lea' });

  expect((await ask(ben, 'sample', 'alone')).review).toBeNull();
  expect((await lead.get('/agreement')).body).toMatchObject({
    reviewers: 3,
    overall: { alpha: null, pairs: 0, pending: 0, agreeing: { estimate: null } },
  });
});

describe('a second review', () => {
  test('is for someone else, and if it agrees it changes nothing', async () => {
    await reviewed('agreed', wrongTotal);
    const [before, events] = [await read('agreed'), await told('agreed')];
    expect(await ask(ana, 'sample', 'agreed')).toEqual({ review: null, leasedToOthers: 0 });
    expect([(await counts(ana)).pending, (await counts(ben)).sample]).toEqual([0, 1]);
    expect(await figures('agreed')).toMatchObject({ estimate: 0.5, labels: 2 });

    await submit(ben, await take(ben, 'sample', 'agreed'), wrongTotal);
    expect([await read('agreed'), await told('agreed')]).toEqual([before, events]);
    expect((await ask(lead, 'sample', 'agreed')).review).toBeNull();
    expect((await amend(ben, 'agreed', allCorrect)).status).toBe(403);
    expect((await agent.get('/documents?documentType=agreed')).body.items).toMatchObject([
      { reviewedBy: { name: 'Ana' } },
    ]);
    expect((await agent.get(`/documents?reviewedBy=${ben.id}`)).body.items).toEqual([]);
    expect((await agent.get('/documents/agreed/history')).body.entries).toHaveLength(2);
    expect((await agent.get('/events?type=review')).body.items).toEqual([]);
    expect(await agreement('agreed')).toMatchObject({ alpha: 1, pairs: 2, disputed: 0 });
  });

  test('looks to its holder as the sample did before anyone judged it, on every route', async () => {
    await reviewTwice(desk, 'blind');
    const sent = extraction('blind', 'blind', { case: 'blind' });
    await send(agent, sent);
    const paths = [
      '/documents/blind',
      '/documents/blind/history',
      '/documents?case=blind',
      '/documents?case=blind&status=in_review',
      '/documents?case=blind&status=reviewed',
      '/documents?case=blind&corrected=true',
      `/documents?case=blind&reviewedBy=${ana.id}`,
      '/cases/blind/documents',
      '/exports/documents.jsonl?case=blind',
      '/exports/documents.csv?case=blind',
      '/exports/labels.csv?case=blind',
      '/activity?case=blind',
      '/accuracy/errors?documentType=blind',
    ];
    const look = async () => {
      const replies = await Promise.all(paths.map((path) => lead.get(path)));
      expect(replies.filter(({ status }) => status !== 200)).toEqual([]);
      return [...replies.map(({ body }) => body), await send(lead, sent)];
    };
    const anonymous = ({ id, leaseExpiresAt, ...review }: Review) => review;

    const first = await take(lead, 'sample', 'blind');
    const unjudged = await look();
    await lead.post(`/reviews/${first.id}/release`);
    const { id } = await take(ana, 'sample', 'blind');
    await ana.post(`/reviews/${id}/submit`, { fields: [...wrongTotal, tip], finalType: 'memo' });

    const second = await take(lead, 'sample', 'blind');
    expect(anonymous(second)).toEqual(anonymous(first));
    expect(await look()).toEqual(unjudged);
    expect((await amend(lead, 'blind', allCorrect)).status).toBe(409);
    expect((await ben.get('/documents/blind')).body).toEqual(await read('blind'));

    const skipped = await lead.post(`/reviews/${second.id}/skip`, { reason: 'No time' });
    expect(skipped.body.document).toEqual(first.document);
    expect((await lead.get('/documents/blind')).body).toEqual(await read('blind'));
  });

  test('hides from its holder what was said in the first', async () => {
    await reviewTwice(desk, 'said');
    await send(agent, extraction('said', 'said'));
    const { id } = await take(ana, 'sample', 'said');
    await ana.post(`/reviews/${id}/skip`, { reason: 'Looks like 8.00' });
    await ana.post('/reviews/next', { queue: 'sample', documentType: 'said', skipped: true });
    await ana.post(`/reviews/${id}/ask`, {
      question: 'An 8?',
      fields: wrongTotal,
      finalType: 'memo',
    });
    await take(lead, 'opinion', 'said');
    await lead.post(`/reviews/${id}/submit`, { fields: wrongTotal, finalType: 'memo' });

    await take(ben, 'sample', 'said');
    expect((await ben.get(`/reviews/${id}`)).body).toMatchObject({
      suggested: [],
      suggestedType: null,
      question: null,
      skips: [],
    });
    expect((await ana.get(`/reviews/${id}`)).body).toMatchObject({
      suggested: wrongTotal,
      suggestedType: 'memo',
    });
  });

  test('is kept from whoever skipped or amended it, and may be passed to a lead', async () => {
    await reviewTwice(desk, 'kept');
    await send(agent, extraction('kept', 'kept'));
    await ben.post(`/reviews/${(await take(ben, 'sample', 'kept')).id}/skip`, { reason: 'Hard' });
    await submit(ana, await take(ana, 'sample', 'kept'));
    expect((await ask(ben, 'sample', 'kept')).review).toBeNull();
    await amend(lead, 'kept', wrongTotal);
    expect((await ask(lead, 'sample', 'kept')).review).toBeNull();

    await reviewed('asked');
    const { id } = await take(ben, 'sample', 'asked');
    await ben.post(`/reviews/${id}/ask`, { question: 'Is this a 9?' });
    const passed = await take(lead, 'opinion', 'asked');
    expect(passed.document).toMatchObject({ status: 'in_review', reviewedBy: null });
    await submit(lead, passed);
    expect(await agreement('asked')).toMatchObject({ pairs: 2, pending: 0, disputed: 0 });
  });

  test('is not passed to the leads when none of them may take it', async () => {
    await reviewed('unasked');
    const { id } = await take(lead, 'sample', 'unasked');
    const refusal = { status: 409, body: { detail: expect.stringContaining('No QA lead') } };
    expect(await lead.post(`/reviews/${id}/ask`, { question: 'A 9?' })).toMatchObject(refusal);
    await lead.post(`/reviews/${id}/release`);

    const second = await take(ben, 'sample', 'unasked');
    expect(await ben.post(`/reviews/${id}/ask`, { question: 'A 9?' })).toMatchObject(refusal);
    await submit(ben, second);
  });

  test('ends when the last lead who could answer a question on it skips it', async () => {
    await reviewed('unanswered');
    const { id } = await take(ben, 'sample', 'unanswered');
    await ben.post(`/reviews/${id}/ask`, { question: 'A 9?' });
    await take(lead, 'opinion', 'unanswered');
    await lead.post(`/reviews/${id}/skip`, { reason: 'No idea' });
    expect((await agreement('unanswered')).pending).toBe(0);
  });

  test('waits for a follow-up, and is not drawn for a sample that was rejected unjudged', async () => {
    await reviewTwice(desk, 'flagged');
    await send(agent, extraction('flagged', 'flagged', { flags: ['ambiguous'] }));
    const { id } = await take(ana, 'sample', 'flagged');
    await ana.post(`/reviews/${id}/submit`, { fields: allCorrect, showFlags: true });
    expect((await agreement('flagged')).pending).toBe(0);
    await submit(ana, await take(ana, 'risk', 'flagged'));
    expect((await agreement('flagged')).pending).toBe(1);

    await send(agent, extraction('spam', 'flagged'));
    await ana.post(`/reviews/${(await take(ana, 'risk', 'flagged')).id}/reject`, {
      reason: 'Spam',
    });
    expect((await agreement('flagged')).pending).toBe(1);
  });

  test('is withdrawn when the first is undone, and drawn again after it', async () => {
    const first = await reviewed('undone');
    const { id } = await take(ben, 'sample', 'undone');
    const again = (await ana.post<Review>(`/reviews/${first.id}/undo`)).body;
    expect((await ben.post(`/reviews/${id}/submit`, { fields: allCorrect })).status).toBe(409);

    await submit(ana, again, wrongTotal);
    expect((await ask(ben, 'sample', 'undone')).review).toBeNull();
    await submit(lead, await take(lead, 'sample', 'undone'), wrongTotal);
    expect(await agreement('undone')).toMatchObject({ documents: 1, agreeing: { estimate: 1 } });
  });

  test.each(['release', 'skip'])(
    'never returns after a %s, and ends once nobody is left',
    async (move) => {
      await reviewed(move);
      for (const person of [ben, lead]) {
        expect((await agreement(move)).pending).toBe(1);
        const { id } = await take(person, 'sample', move);
        expect((await person.post(`/reviews/${id}/${move}`, { reason: 'Hard' })).status).toBe(200);
        const asked = { queue: 'sample', documentType: move, skipped: true };
        expect((await person.post('/reviews/next', asked)).body).toEqual({
          review: null,
          leasedToOthers: 0,
        });
      }
      expect((await agreement(move)).pending).toBe(0);
      expect(await figures(move)).toMatchObject({ estimate: 1, labels: 2 });
    },
  );

  test('ends when the last person who could take it amends the document', async () => {
    await reviewed('last');
    await ben.post(`/reviews/${(await take(ben, 'sample', 'last')).id}/release`);
    await amend(lead, 'last', wrongTotal);
    expect((await agreement('last')).pending).toBe(0);
  });

  test('outlasts a lapsed lease, but never returns once a colleague has taken it over', async () => {
    await reviewed('overtaken');
    const { id } = await take(ben, 'sample', 'overtaken');
    const lapse = () =>
      desk.context().db.review.update({ where: { id }, data: { leaseExpiresAt: new Date(0) } });
    await lapse();
    expect((await ben.get('/documents/overtaken')).body.reviewedBy).toBeNull();
    expect((await take(ben, 'sample', 'overtaken')).id).toBe(id);

    await lapse();
    await take(lead, 'sample', 'overtaken');
    await lapse();
    expect((await ask(ben, 'sample', 'overtaken')).review).toBeNull();
  });

  test('that was only set aside stays blind and open to all when the one before is put back', async () => {
    await reviewTwice(desk, 'aside');
    await send(agent, ...extractions(2, 'aside'));
    for (let n = 0; n < 2; n++) await submit(ana, await take(ana, 'sample', 'aside'));
    const asked = { queue: 'sample', documentType: 'aside', ahead: true };
    const { review, ahead } = (await ben.post('/reviews/next', asked)).body;
    await ben.post(`/reviews/${review.id}/release`);

    expect((await ben.get(`/documents/${ahead.document.id}`)).body.reviewedBy).toBeNull();
    expect((await ben.get(`/reviews/${ahead.id}`)).body.leaseExpiresAt).toBeNull();
    expect((await take(ben, 'sample', 'aside')).id).toBe(ahead.id);
  });
});

describe('a disagreement', () => {
  test('makes the values unknown until a lead settles it, and tells downstream of a change', async () => {
    await lead.put('/document-types/trusted', {});
    await setThresholds(lead, 'trusted', 0.8, ['total', 'date']);
    await disputed('trusted', [...wrongTotal, tip]);
    expect(await told('trusted')).toEqual([]);
    expect(await figures('trusted')).toMatchObject({ labels: 0 });
    expect([(await counts(lead)).dispute, (await counts(ben)).dispute]).toEqual([1, 0]);
    expect((await ben.post('/reviews/next', { queue: 'dispute' })).status).toBe(403);

    const settlement = await take(lead, 'dispute', 'trusted');
    expect(settlement).toMatchObject({
      suggested: [{ name: 'date', verdict: 'correct' }],
      dispute: {
        fields: ['total', 'tip'],
        first: { by: { name: 'Ana' }, verdicts: [{ name: 'total', verdict: 'correct' }] },
        second: { by: { name: 'Ben' }, verdicts: expect.arrayContaining([wrongTotal[0], tip]) },
      },
    });
    const path = `/reviews/${settlement.id}`;
    expect((await ben.get(path)).body.dispute).toBeUndefined();
    expect((await lead.post(`${path}/ask`, { question: 'Who else?' })).status).toBe(409);
    expect(await lead.post(`${path}/submit`, { fields: wrongTotal })).toMatchObject({
      status: 422,
      body: { detail: expect.stringContaining('"tip"') },
    });

    await submit(lead, settlement, [
      { name: 'total', verdict: 'corrected', value: '7.00' },
      { name: 'tip', verdict: null },
    ]);
    expect(await told('trusted')).toMatchObject([
      {
        type: 'document.amended',
        data: { changes: [{ name: 'total', from: '9.00', to: '7.00' }] },
      },
    ]);
    expect(await figures('trusted')).toMatchObject({ estimate: 0.5, labels: 2 });
    expect((await lead.post(`${path}/undo`)).status).toBe(409);
    expect(await agreement('trusted')).toMatchObject({
      agreeing: { estimate: expect.closeTo(1 / 3), labels: 3 },
      disputed: 0,
      settled: 1,
    });
    const history = async (reader: TestKey | TestPerson) =>
      (await reader.get('/documents/trusted/history')).body.entries.map(({ type }) => type);
    expect(await history(lead)).toEqual(['received', 'reviewed', 'reviewed_again', 'settled']);
    expect(await history(agent)).toEqual(['received', 'reviewed', 'amended']);
  });

  test('that is settled for the first reviewer is no news downstream, and can no longer be undone', async () => {
    const [first, second] = await disputed('upheld');
    await submit(lead, await take(lead, 'dispute', 'upheld'));

    expect(await told('upheld')).toMatchObject([{ type: 'document.reviewed' }]);
    expect((await ana.post(`/reviews/${first.id}/undo`)).status).toBe(409);
    expect((await ben.post(`/reviews/${second.id}/undo`)).status).toBe(409);
  });

  test.each([
    ['reject', { reason: 'Spam' }, { rejection: 'Spam' }, 'document.rejected'],
    [
      'submit',
      { fields: allCorrect, finalType: 'memo' },
      { finalType: 'memo' },
      'document.amended',
    ],
  ])(
    'on the whole (%s) changes nothing until a lead does the same',
    async (move, body, said, type) => {
      await reviewed(move);
      const before = await read(move);
      await ben.post(`/reviews/${(await take(ben, 'sample', move)).id}/${move}`, body);
      expect(await read(move)).toEqual(before);

      const { id, dispute } = await take(lead, 'dispute', move);
      expect(dispute?.second).toMatchObject(said);
      await lead.post(`/reviews/${id}/${move}`, body);
      expect((await told(move)).at(-1)).toMatchObject({ type, data: said });
    },
  );

  test('on the type is settled only by naming one', async () => {
    await reviewed('typed');
    const second = await take(ben, 'sample', 'typed');
    await ben.post(`/reviews/${second.id}/submit`, { fields: allCorrect, finalType: 'memo' });

    const path = `/reviews/${(await take(lead, 'dispute', 'typed')).id}/submit`;
    expect(await lead.post(path, { fields: [] })).toMatchObject({
      status: 422,
      body: { detail: expect.stringContaining('finalType') },
    });
    expect((await lead.post(path, { fields: [], finalType: 'typed' })).status).toBe(200);
    expect(await told('typed')).toMatchObject([{ type: 'document.reviewed' }]);
  });

  test('follows an amendment: it stays while they differ, and ends once they agree', async () => {
    await disputed('amended');
    const stale = await take(lead, 'dispute', 'amended');
    await amend(ana, 'amended', [{ name: 'total', verdict: 'unreadable' }]);
    expect((await lead.post(`/reviews/${stale.id}/submit`, { fields: [] })).status).toBe(409);
    expect((await take(lead, 'dispute', 'amended')).dispute?.first.verdicts).toEqual([
      { name: 'total', verdict: 'unreadable' },
    ]);

    await amend(ana, 'amended', wrongTotal);
    expect(await figures('amended')).toMatchObject({ estimate: 0.5, labels: 2 });
    expect(await agreement('amended')).toMatchObject({ disputed: 0, agreeing: { estimate: 0.5 } });
  });

  test.each(['first', 'second'])('is weighed again after the %s is undone', async (which) => {
    const [first, second] = await disputed(which);
    const [person, undone] = which === 'first' ? [ana, first] : [ben, second];
    const redo = async ({ id }: Review, fields: FieldVerdict[]): Promise<Review> => {
      const again = (await person.post<Review>(`/reviews/${id}/undo`)).body;
      expect(again.document).toMatchObject({ status: 'in_review', reviewedBy: null });
      expect((await agreement(which)).disputed).toBe(0);
      return submit(person, again, fields);
    };

    const differing = await redo(undone, [...allCorrect, tip]);
    expect((await agreement(which)).disputed).toBe(1);
    await redo(differing, which === 'first' ? wrongTotal : allCorrect);

    expect((await figures(which)).labels).toBe(2);
    expect(await agreement(which)).toMatchObject({
      ...{ pending: 0, disputed: 0, documents: 1 },
      agreeing: { estimate: 0.5 },
    });
  });
});

test('agreement is given per type and field, the worst first, for the newest extractor', async () => {
  const { types } = (await lead.get<AgreementReport>('/agreement')).body;
  expect(types.find(({ documentType }) => documentType === 'upheld')?.fields).toMatchObject([
    { name: 'total', alpha: 0, pairs: 1, agreeing: { estimate: 0 } },
    { name: 'date', alpha: null, pairs: 1, agreeing: { estimate: 1 } },
  ]);

  await send(agent, extraction('upheld', 'upheld', { extractor: 'v2' }));
  expect((await agreement('upheld')).pairs).toBe(0);
  expect((await agreement('upheld&extractor=(unnamed)')).pairs).toBe(2);
});

describe('a reviewer cannot pick', () => {
  async function drawn(type: string, count: number): Promise<void> {
    await reviewOnce(desk, type);
    await send(agent, ...extractions(count, type));
  }
  const progress = async (type: string) =>
    (await accuracy(lead, `documentType=${type}`)).types[0]?.samples;

  test('by putting a sample back or skipping it: it counts, as unknown', async () => {
    await drawn('dodged', 3);
    const { id } = await take(ana, 'sample', 'dodged');
    await ana.post(`/reviews/${id}/release`);
    expect((await take(ana, 'sample', 'dodged')).id).toBe(id);

    await ana.post(`/reviews/${id}/skip`, { reason: 'Hard' });
    await submit(ana, await take(ana, 'sample', 'dodged'));
    expect(await progress('dodged')).toMatchObject({ counted: 2, reviewed: 1, waiting: 1 });
    expect((await take(ben, 'sample', 'dodged')).id).toBe(id);
  });

  test('through the risk queue, the one set aside or a second review: those labels wait', async () => {
    await drawn('chosen', 4);
    await reviewTwice(desk, 'chosen');
    const { db } = desk.context();
    const turns = () =>
      db.sample.count({ where: { documentType: 'chosen', turnAt: { not: null } } });
    await submit(ana, await take(ana, 'risk', 'chosen'));
    expect(await turns()).toBe(0);

    // The second review comes first, at a place that is past every sample's own.
    await db.$executeRaw`
      UPDATE "Review" SET "sampleOrder" = "sampleOrder" + 1 + (kind = 'first')::int
      WHERE "documentType" = 'chosen'`;
    await submit(ben, await take(ben, 'sample', 'chosen'));
    expect(await turns()).toBe(0);

    await drawn('early', 3);
    const asked = { queue: 'sample', documentType: 'early', ahead: true };
    await submit(ana, (await ana.post('/reviews/next', asked)).body.ahead);
    expect(await progress('early')).toMatchObject({ counted: 1, reviewed: 1, waiting: 2 });
  });

  test('by keeping a sample while others arrive before it in the order', async () => {
    await drawn('held', 1);
    const { id } = await take(ana, 'sample', 'held');
    await desk.context().db.review.update({ where: { id }, data: { sampleOrder: 1 } });
    await send(agent, ...extractions(5, 'held'));
    await submit(ben, await take(ben, 'risk', 'held'), wrongTotal);

    expect((await take(ana, 'sample', 'held')).id).toBe(id);
    expect(await progress('held')).toMatchObject({ counted: 1, waiting: 4 });
  });

  test('by amending a sample that is pending or overdue', async () => {
    await lead.put('/document-types/late', {});
    await setThresholds(lead, 'late', 0.8, ['total', 'date']);
    const documents = [extraction('overdue', 'late')];
    await receiveDocuments(desk.context({ now: later(new Date(), -8 * DAY) }), { documents });
    await send(agent, extraction('pending', 'late'));

    for (const id of ['overdue', 'pending']) {
      expect((await read(id)).status).toBe('accepted');
      expect((await amend(lead, id, wrongTotal)).status).toBe(409);
    }
    expect(await progress('late')).toMatchObject({ reviewed: 0, overdue: 1 });
  });
});

test('a second review that nobody takes ends with its sample’s seven days', async () => {
  await reviewed('lapsed');
  await withdrawLapsedSeconds(desk.context({ now: later(new Date(), 6 * DAY) }));
  expect((await agreement('lapsed')).pending).toBe(1);

  await withdrawLapsedSeconds(desk.context({ now: later(new Date(), 7 * DAY) }));
  expect((await ask(ben, 'sample', 'lapsed')).review).toBeNull();
  expect(await figures('lapsed')).toMatchObject({ estimate: 1, labels: 2 });

  const steps = async (reader: TestKey | TestPerson) =>
    (await reader.get('/activity?type=review&limit=200')).body.items
      .filter(({ data }) => data.id === 'lapsed')
      .map(({ type }) => type);
  expect(await steps(await desk.key('auditor'))).toEqual([
    'review.second_withdrawn',
    'review.second_opened',
  ]);
  expect(await steps(lead)).toEqual([]);
});
