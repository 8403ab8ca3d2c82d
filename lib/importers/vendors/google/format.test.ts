import { expect, test } from 'vitest';
import type { JsonObject } from '@/lib/core/json';
import { read, valuesOf } from '../testing/read';

const boundingPoly: JsonObject = {
  normalizedVertices: [{}, { x: 0.5 }, { x: 0.5, y: 0.25 }, { y: 0.25 }],
};
const box = { x: 0, y: 0, width: 0.5, height: 0.25 };

function at(start: number, end: number): JsonObject {
  const segment = { ...(start > 0 && { startIndex: `${start}` }), endIndex: `${end}` };
  return { textAnchor: { textSegments: [segment] }, confidence: 0.5, boundingPoly };
}

function entity(type: string, mentionText: string, rest: JsonObject = {}): JsonObject {
  return { type, mentionText, pageAnchor: { pageRefs: [{ boundingPoly }] }, ...rest };
}

test('offsets count code points, and zeros are left out', () => {
  const formFields: JsonObject[] = [
    { fieldName: at(0, 4), fieldValue: at(4, 8) },
    { fieldName: at(8, 12), fieldValue: {}, valueType: 'filled_checkbox' },
  ];
  expect(read({ document: { text: '𠮷田:\n9 €\nPaid', pages: [{ formFields }] } }).fields).toEqual([
    { name: '𠮷田:', value: '9 €', confidence: 0.5, box: { page: 1, ...box } },
    { name: 'Paid', value: 'filled_checkbox' },
  ]);
});

test("pixels are measured against their own page, and a page has the file's number", () => {
  const pixels: JsonObject = { vertices: [{}, { x: 100, y: 100 }] };
  const on = (page: string): JsonObject => ({
    pageAnchor: { pageRefs: [{ page, boundingPoly: pixels }] },
  });
  const { fields } = read({
    pages: [
      { pageNumber: 3, dimension: { width: 200, height: 400 } },
      { pageNumber: 5, image: { width: 400, height: 200 } },
      { pageNumber: 6 },
    ],
    entities: ['0', '1', '2'].map((page) => entity('total', '9', on(page))),
  });
  expect(fields.map((field) => field.box)).toEqual([
    { page: 3, ...box },
    { page: 5, x: 0, y: 0, width: 0.25, height: 0.5 },
    undefined,
  ]);
});

test('leaves are the fields, and their parents are rows', () => {
  const item = (...properties: JsonObject[]): JsonObject =>
    entity('line_item', 'Tea 9', { properties });
  const { found, fields } = read({
    revisions: [{ processor: 'projects/1/locations/eu/processors/2/processorVersions/v3' }],
    entities: [
      entity('invoice_id', '007', { normalizedValue: { text: '7' } }),
      item(entity('line_item/amount', '9'), entity('line_item/amount', '8')),
      item(),
      item(entity('tax', '', { properties: [entity('rate', '5%')] })),
      entity('generic_entities', '', { properties: [entity('email', 'ada@example.com')] }),
      { type: 'signed', normalizedValue: { booleanValue: false } },
      { type: 'due_date' },
    ],
  });
  expect(valuesOf(fields)).toEqual({
    invoice_id: '007',
    'line_item[0].amount': '9',
    'line_item[0].amount[1]': '8',
    'line_item[1].text': 'Tea 9',
    'line_item[2].tax[0].rate': '5%',
    email: 'ada@example.com',
    signed: 'false',
    due_date: null,
  });
  expect(found).toMatchObject([
    { likelyType: 'invoice', document: { extractor: 'google-document-ai/v3' } },
  ]);
});

test('a cell stands beside one that reaches down from above', () => {
  const cell = (index: number, rowSpan = 1): JsonObject => ({
    layout: at(index, index + 1),
    rowSpan,
  });
  const table = {
    headerRows: [{ cells: [cell(0), cell(1)] }],
    bodyRows: [{ cells: [cell(2, 2), cell(3)] }, { cells: [cell(4)] }],
  };
  const { fields } = read({ mimeType: 'image/png', text: 'AB123', pages: [{ tables: [table] }] });
  expect(valuesOf(fields)).toEqual({
    'table1.header[0]': 'A',
    'table1.header[1]': 'B',
    'table1[0].A': '1',
    'table1[0].B': '2',
    'table1[1].B': '3',
  });
});

function shard(index: number, text: string, end = text.length): JsonObject {
  return {
    text,
    shardInfo: { shardIndex: `${index}`, shardCount: '2', textOffset: `${index * 3}` },
    pages: [{ pageNumber: index + 1, image: { content: btoa(text) } }],
    entities: [entity('word', '', at(0, end))],
  };
}

test("shards make one document, and each one's anchors count from its own start", () => {
  const { found, fields, warnings } = read(shard(1, 'def'), shard(0, 'abc', 4));
  expect(fields.map(({ name, value, box }) => [name, value, box?.page])).toEqual([
    ['word', 'abcd', 1],
    ['word[1]', 'def', 2],
  ]);
  expect(found[0]?.pageImages).toEqual(
    ['abc', 'def'].map((text) => new TextEncoder().encode(text)),
  );
  expect(warnings).toEqual([]);
});

test('a later shard by itself brings warnings, and no image to be taken for page 1', () => {
  const { found, warnings } = read(shard(1, 'def'));
  expect(found).toMatchObject([{ pageImages: undefined }]);
  expect(warnings).toEqual([
    expect.stringMatching(/images were left out/),
    expect.stringMatching(/1 of its 2 shards/),
  ]);
});

test.each([
  [{ type: 'Buffer', data: [1, 255] }, [Uint8Array.of(1, 255)]],
  ['iVBORw0KGgo...', undefined],
])('an image saved as %j does not cost the fields', (content, pageImages) => {
  const document = { pages: [{ image: { content } }], entities: [entity('total', '9')] };
  expect(read([{ document }, null, null])).toMatchObject({ found: [{ pageImages }], refusals: [] });
});

test("a splitter's anchors span pages, and are not values", () => {
  const { textAnchor = null } = at(0, 5);
  const entities = [{ type: 'invoice', textAnchor, pageAnchor: { pageRefs: [{}] } }];
  expect(read({ text: 'Hello', entities }).refusals).toEqual([
    expect.stringMatching(/no fields.*splitter.*\(invoice\)/),
  ]);
});
