import { beforeAll, describe, expect, test } from 'vitest';
import { HOUR, later, MINUTE } from '@/lib/core/time';
import { receiveDocuments } from '@/lib/documents/receive-documents';
import type { DocumentView } from '@/lib/documents/schema';
import { takeNextReview } from '@/lib/reviews/take-next';
import { allCorrect, ask, extraction, extractions, pixel, send } from '../fixtures/documents';
import { stopSampling, submit, take, wrongTotal } from '../fixtures/documents';
import { setUpDesk, type TestKey, type TestPerson } from '../support/vitest';

const desk = setUpDesk();
let agent: TestKey;
let ana: TestPerson;
let ben: TestPerson;
beforeAll(async () => {
  agent = await desk.key('agent');
  ana = await desk.person('reviewer', { name: 'Ana' });
  ben = await desk.person('qa_lead', { name: 'Ben' });
});

const ago = (milliseconds: number): Date => later(new Date(), -milliseconds);

async function drain(
  queue: 'risk' | 'sample',
  type: string,
  fields = allCorrect,
): Promise<string[]> {
  const { review } = await ask(ana, queue, type);
  if (!review) return [];
  await submit(ana, review, fields);
  return [review.document.id, ...(await drain(queue, type, fields))];
}

describe('the queues', () => {
  test('risk takes flags, then a day-older document, then the riskiest', async () => {
    const at = (id: string, confidence?: number, flags?: string[]): unknown =>
      extraction(id, 'risky', { flags, fields: [{ name: 'total', value: '1', confidence }] });
    await receiveDocuments(desk.context({ now: ago(25 * HOUR) }), { documents: [at('old', 1)] });
    await send(agent, at('b', 0.9), at('a', 0.9), at('poor', 0.2), at('blank'));
    await send(agent, at('flagged', 1, ['ambiguous']));

    const order = await drain('risk', 'risky', [{ name: 'total', verdict: 'correct' }]);
    expect(order).toEqual(['flagged', 'old', 'blank', 'poor', 'a', 'b']);
  });

  test('sample follows the draw, and a sample in both queues is reviewed once', async () => {
    await send(agent, ...extractions(6, 'ordered'));
    const drawn = await desk.context().db.document.findMany({
      where: { documentType: 'ordered' },
      orderBy: { drawOrder: 'asc' },
    });

    expect(await drain('sample', 'ordered')).toEqual(drawn.map(({ key }) => key));
    expect(await ask(ana, 'risk', 'ordered')).toEqual({ review: null, leasedToOthers: 0 });
  });
});

describe('a lease', () => {
  test('is returned to its holder, kept from others, and can be released', async () => {
    await send(agent, extraction('leased', 'leased'));
    const { id } = await take(ana, 'risk', 'leased');

    expect((await take(ana, 'risk', 'leased')).id).toBe(id);
    expect(await ask(ben, 'sample', 'leased')).toEqual({ review: null, leasedToOthers: 1 });
    expect((await ben.post(`/reviews/${id}/release`)).status).toBe(409);

    await ana.post(`/reviews/${id}/release`);
    expect((await take(ben, 'risk', 'leased')).id).toBe(id);
  });

  test('that lapsed can be renewed, until it passes to someone else', async () => {
    await send(agent, ...extractions(1, 'lapsed'));
    const takeEarlier = async (): Promise<string | undefined> => {
      const ctx = desk.context({ actor: ana.actor, now: ago(6 * MINUTE) });
      return (await takeNextReview(ctx, { queue: 'risk', documentType: 'lapsed' })).review?.id;
    };

    const id = await takeEarlier();
    await ana.post(`/reviews/${id}/renew`);
    expect((await ask(ben, 'risk', 'lapsed')).review).toBeNull();

    await takeEarlier();
    expect((await take(ben, 'risk', 'lapsed')).id).toBe(id);
    expect(await ana.post(`/reviews/${id}/submit`, { fields: allCorrect })).toMatchObject({
      status: 409,
      body: { code: 'already_claimed', holder: { name: 'Ben' } },
    });
  });
});

describe('submitting', () => {
  test('gives final values to the waiting sender and the feed', async () => {
    await stopSampling(desk, 'final');
    const fields = ['a', 'b', 'c', 'd', 'e'].map((name) => ({ name, value: name }));
    await send(agent, extraction('final', 'final', { fields, case: 'order-9' }));
    const waiting = agent.get<DocumentView>('/documents/final?wait=60');

    await submit(ana, await take(ana, 'risk', 'final'), [
      { name: 'a', verdict: 'correct' },
      { name: 'b', verdict: 'corrected', value: 'B' },
      { name: 'c', verdict: 'invented' },
      { name: 'd', verdict: 'unreadable' },
      { name: 'f', verdict: 'missed', value: 'F' },
    ]);

    const outcome = [
      { name: 'a', finalValue: 'a', checked: true },
      { name: 'b', value: 'b', finalValue: 'B', checked: true },
      { name: 'c', finalValue: null, verdict: 'invented' },
      { name: 'd', finalValue: null, verdict: 'unreadable' },
      { name: 'e', finalValue: 'e', verdict: null, checked: false },
      { name: 'f', value: null, finalValue: 'F', verdict: 'missed' },
    ];
    expect((await waiting).body).toMatchObject({ status: 'reviewed', fields: outcome });
    expect((await agent.get('/events?case=order-9&type=document.reviewed')).body).toMatchObject({
      items: [{ actor: { name: 'Ana' }, data: { id: 'final', fields: outcome } }],
    });
  });

  test.each([
    ['leaves out a field of a sample', allCorrect.slice(1), 'every field'],
    ['names an unknown field', [...allCorrect, { name: 'x', verdict: 'correct' }], 'no field'],
    ['corrects without a value', [{ name: 'total', verdict: 'corrected' }], 'needs the right'],
    ['adds a field that is there', [{ name: 'total', verdict: 'missed', value: '1' }], 'has a'],
    ['calls another value correct', [{ name: 'total', verdict: 'correct', value: '1' }], 'differs'],
    ['judges a field twice', [...allCorrect, ...allCorrect], 'twice'],
  ])('is refused when it %s', async (_name, fields, detail) => {
    await send(agent, extraction('refused', 'refused'));
    const { id } = await take(ana, 'risk', 'refused');
    expect(await ana.post(`/reviews/${id}/submit`, { fields })).toMatchObject({
      status: 422,
      body: { detail: expect.stringContaining(detail) },
    });
  });

  test('is refused for a page that was replaced, and a second time', async () => {
    await send(agent, extraction('stale', 'stale'));
    await agent.put('/documents/stale/file', pixel);
    const { id, version } = await take(ana, 'risk', 'stale');
    await agent.put('/documents/stale/file', Buffer.from('%PDF-1.4\n'));

    const stale = await ana.post(`/reviews/${id}/submit`, { fields: allCorrect, version });
    expect(stale).toMatchObject({ status: 409, body: { code: 'stale_version' } });

    const { document } = await submit(ana, await take(ana, 'risk', 'stale'));
    expect((await ana.post(`/reviews/${id}/submit`, { fields: wrongTotal })).status).toBe(409);
    expect((await agent.get('/documents/stale')).body).toEqual(document);
  });
});

test('whoever may review learns nothing of a pending sample’s routing, on any route', async () => {
  await send(agent, extraction('blind', 'blind', { flags: ['ambiguous'], case: 'order-3' }));
  const review = await take(ana, 'risk', 'blind');
  const paths = [
    '/documents/blind',
    `/reviews/${review.id}`,
    '/events?case=order-3',
    '/activity?case=order-3',
    '/cases/order-3',
  ];

  const replies = await Promise.all(paths.flatMap((path) => [ana.get(path), ben.get(path)]));
  replies.push(await ana.post(`/reviews/${review.id}/renew`));
  expect(replies.filter(({ status }) => status !== 200)).toEqual([]);
  expect(JSON.stringify([review, replies.map(({ body }) => body)])).not.toMatch(
    /confidence|0\.9137|route|reasons|ambiguous/,
  );

  expect((await submit(ana, review)).document).toMatchObject({
    route: 'review',
    fields: [{ confidence: 0.9137 }, {}],
  });
});
