import { randomBytes } from 'node:crypto';
import { beforeAll, describe, expect, test } from 'vitest';
import { deskKey } from '@/lib/core/desk-key';
import type { DocumentView } from '@/lib/documents/schema';
import { drawer } from '@/lib/stats/draw';
import { extraction, extractions, pixel, send } from '../fixtures/documents';
import { setUpDesk, type TestKey } from '../support/vitest';

const desk = setUpDesk();
let agent: TestKey;
beforeAll(async () => void (agent = await desk.key('agent')));

const read = async (path: string): Promise<DocumentView> =>
  (await agent.get<DocumentView>(`/documents/${path}`)).body;

describe('a batch', () => {
  test('is routed with reasons, flags first, as one event', async () => {
    const { documents } = await send(
      agent,
      extraction('a/1', 'routed', { flags: ['contradictory'], case: 'order-1' }),
      extraction('a/2', 'routed', { fields: [], case: 'order-1' }),
      extraction('a/3', 'routed', {
        fields: [{ name: 'total', value: 9, truth: '9' }],
        case: 'order-1',
      }),
    );

    expect(documents.map(({ route, reasons }) => [route, reasons.map(({ code }) => code)])).toEqual(
      [
        ['review', ['flagged', 'no_threshold']],
        ['review', ['no_fields']],
        ['validation', []],
      ],
    );
    expect(await read('a%2F1')).toMatchObject({
      case: 'order-1',
      status: 'in_review',
      fields: [{ value: '9.00', confidence: 0.9137, finalValue: null, checked: false }, {}],
    });
    expect((await agent.get('/events?case=order-1')).body).toMatchObject({
      items: [{ type: 'documents.received', summary: expect.stringContaining('3 documents') }],
    });
  });

  const field = { name: 'total', value: '1' };
  test.each([
    ['a NUL', { fields: [{ name: 'total', value: 'a\0b' }] }, 'NUL'],
    ['half a surrogate pair', { id: '\ud800' }, 'surrogate'],
    ['a percentage', { fields: [{ ...field, confidence: 97 }] }, '/fields/0/confidence'],
    ['a repeated name', { fields: [field, field] }, 'comes twice'],
    ['no value', { fields: [{ name: 'total' }] }, '/fields/0/value'],
    [
      'a box in pixels',
      { fields: [{ ...field, box: { x: 9, y: 9, width: 9, height: 9 } }] },
      'box',
    ],
    ['no type', { documentType: undefined }, '/documentType'],
    [
      'a 2,001st field',
      { fields: Array.from({ length: 2001 }, (_, n) => ({ ...field, name: `f${n}` })) },
      '2000 fields',
    ],
  ])('loses only the document with %s', async (name, fault, detail) => {
    const bad = { ...extraction('bad', 'mixed'), ...fault };
    expect(await send(agent, bad, extraction(name, 'mixed'))).toMatchObject({
      documents: [{ id: name, index: 1 }],
      errors: [{ index: 0, detail: expect.stringContaining(detail) }],
    });
  });

  test('of 1,001 is too large', async () => {
    const reply = await agent.post('/documents', { documents: extractions(1001, 'large') });
    expect(reply).toMatchObject({ status: 413, body: { code: 'too_large' } });
  });
});

describe('the same id', () => {
  test('is a duplicate or an error, within a batch and after it', async () => {
    const first = extraction('same', 'repeat');
    const reordered = { ...first, extractor: null, fields: first.fields.toReversed() };
    const other = { ...first, fields: [] };

    expect(await send(agent, first, reordered, other)).toMatchObject({
      documents: [{ duplicate: false }, { duplicate: true, route: 'review' }],
      errors: [{ index: 2, detail: expect.stringContaining('other content') }],
    });
    expect(await send(agent, other, first)).toMatchObject({
      documents: [{ duplicate: true }],
      errors: [{ index: 0 }],
    });
  });

  test('under a new extractor is a new extraction, with the same page', async () => {
    await send(agent, extraction('twice', 'repeat', { extractor: 'v9' }));
    await agent.put('/documents/twice/file', pixel);
    await send(
      agent,
      extraction('twice', 'repeat', { extractor: 'v11' }),
      extraction('twice', 'repeat', { extractor: 'v10' }),
    );

    expect(await read('twice')).toMatchObject({ extractor: 'v10', file: { size: pixel.length } });
    expect(await read('twice?extractor=v9')).toMatchObject({ extractor: 'v9' });
    expect((await agent.get('/documents/twice?extractor=v1')).status).toBe(404);
  });
});

test('the draw follows the desk’s key and the falling rate, unseen by the sender', async () => {
  const all = extractions(1200, 'drawn');
  const replies = [await send(agent, ...all.slice(0, 200)), await send(agent, ...all.slice(200))];

  const ctx = desk.context();
  const draw = drawer(await deskKey(ctx, 'sampling'));
  const rows = await ctx.db.document.findMany({
    where: { documentType: 'drawn' },
    include: { sample: true },
  });
  expect(rows).toHaveLength(1200);
  for (const row of rows) {
    const rate = Math.min(1, 300 / (Number(row.key.split('-')[1]) + 1));
    const { u, order, second } = draw(row.key);
    expect(row).toMatchObject({ drawU: u, drawOrder: order, drawSecond: second });
    expect(row).toMatchObject({ acceptedRate: rate, reviewRate: rate });
    expect(row.sample?.rate).toBe(u < rate ? rate : undefined);
  }

  const seen = [replies, await read('drawn-0'), (await agent.get('/events?limit=200')).body];
  expect(JSON.stringify(seen)).not.toMatch(/sample|draw[A-Z"]|Rate/);
});

describe('a file', () => {
  beforeAll(() => send(agent, extraction('paged', 'filed')).then(() => {}));

  test('comes back byte for byte, under the type of its content', async () => {
    const bytes = Buffer.concat([Buffer.from('%PDF-1.4\n'), randomBytes(2_500_000)]);
    await agent.put('/documents/paged/file', bytes, { 'content-type': 'text/html' });

    const reply = await agent.fetch('/api/v1/documents/paged/file');
    expect(reply.headers.get('content-type')).toBe('application/pdf');
    expect(bytes.equals(Buffer.from(await reply.arrayBuffer()))).toBe(true);
  });

  test.each([
    ['SVG', Buffer.from('<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"/>')],
    ['text', Buffer.from('hello')],
    ['a cut-off PNG', pixel.subarray(0, 10)],
    ['nothing', Buffer.alloc(0)],
  ])('is refused when it is %s', async (_name, bytes) => {
    expect((await agent.put('/documents/paged/file', bytes)).status).toBe(422);
  });

  test('needs its document', async () => {
    expect((await agent.put('/documents/unknown/file', pixel)).status).toBe(404);
  });
});
