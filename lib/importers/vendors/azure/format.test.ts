import { expect, test } from 'vitest';
import type { Json, JsonObject } from '@/lib/core/json';
import { read, valuesOf } from '../testing/read';

const polygon = [1, 1, 3, 1.5, 3, 2, 1, 2];
const points = [
  { x: 1, y: 1 },
  { x: 3, y: 2 },
];
const box = { page: 2, x: 0.1, y: 0.05, width: 0.2, height: 0.05 };
const size = { width: 10, height: 20, unit: 'inch' };

function result(rest: JsonObject): JsonObject {
  const pages = [
    { pageNumber: 2, ...size },
    { pageNumber: 3, width: 100, height: 50, unit: 'pixel' },
  ];
  return { apiVersion: '2024-11-30', modelId: 'prebuilt-invoice', pages, ...rest };
}

const withFields = (fields: JsonObject): JsonObject =>
  result({ documents: [{ docType: 'invoice', fields }] });

function printed(content: string, pageNumber = 2, corners = polygon): JsonObject {
  return { content, confidence: 0.5, boundingRegions: [{ pageNumber, polygon: corners }] };
}

const amount = { ...printed('$9.00'), valueCurrency: { amount: 9 } };
const current = withFields({ Items: { valueArray: [{ valueObject: { Amount: amount } }] } });

const pythonItems = (Amount: JsonObject): JsonObject => ({
  Items: { value_type: 'list', value: [{ value_type: 'dictionary', value: { Amount } }] },
});
const v2Amount = { text: '$9.00', valueNumber: 9, page: 2, boundingBox: polygon, confidence: 0.5 };

test.each<[string, Json]>([
  ['REST, version 3 or 4', { status: 'succeeded', analyzeResult: current }],
  ['Python as_dict()', current],
  [
    'REST, version 2',
    {
      status: 'succeeded',
      analyzeResult: {
        readResults: [{ page: 2, ...size }],
        documentResults: [
          {
            docType: 'prebuilt:invoice',
            fields: { Items: { valueArray: [{ valueObject: { Amount: v2Amount } }] } },
          },
        ],
      },
    },
  ],
  [
    'Python to_dict() of a result',
    {
      api_version: '2023-07-31',
      model_id: 'prebuilt-invoice',
      pages: [{ page_number: 2, ...size }],
      documents: [
        {
          doc_type: 'invoice',
          fields: pythonItems({
            value: { amount: 9, symbol: null },
            content: '$9.00',
            confidence: 0.5,
            bounding_regions: [{ page_number: 2, polygon: points }],
          }),
        },
      ],
    },
  ],
  [
    'Python to_dict() of forms',
    [
      {
        form_type: 'prebuilt:invoice',
        page_range: [2, 2],
        pages: [{ page_number: 2, ...size }],
        fields: pythonItems({
          label_data: null,
          value_data: { text: '$9.00', page_number: 2, bounding_box: points },
          confidence: 0.5,
        }),
      },
    ],
  ],
  [
    'JavaScript',
    withFields({ Items: { kind: 'array', values: [{ properties: { Amount: amount } }] } }),
  ],
  [
    '.NET',
    {
      ApiVersion: '2024-11-30',
      ModelId: 'prebuilt-invoice',
      Pages: [{ PageNumber: 2, Width: 10, Height: 20, Unit: {} }],
      Documents: [
        {
          DocumentType: 'invoice',
          Fields: { Items: { ValueList: [{ ValueDictionary: { Amount: amount } }] } },
        },
      ],
    },
  ],
])('%s gives the printed value, with its box', (_, json) => {
  const { found, fields } = read(json);
  expect(found.map(({ likelyType }) => likelyType)).toEqual(['invoice']);
  expect(fields).toEqual([{ name: 'Items[0].Amount', value: '$9.00', confidence: 0.5, box }]);
});

test('each document is a document, and each page has its own size', () => {
  const { found } = read(
    result({
      documents: [
        { docType: 'receipt.hotel', fields: { Total: printed('1') } },
        { docType: 'idDocument.passport', fields: { Sex: printed('F', 3) } },
        { docType: 'orders:by-post', fields: { Item: printed('Tea', 9) } },
      ],
    }),
  );
  expect(found.map(({ likelyType, document }) => [likelyType, document.fields[0]?.box])).toEqual([
    ['receipt', box],
    ['id_document', { page: 3, x: 0.01, y: 0.02, width: 0.02, height: 0.02 }],
    ['by-post', undefined],
  ]);
  expect(found[0]?.document.extractor).toBe('azure/prebuilt-invoice/2024-11-30');
});

test('a box is cut off at the edges of the first page that it is on', () => {
  const boundingRegions = [
    { pageNumber: 2, polygon: [-0.1, 19, 10.2, 20.3] },
    { pageNumber: 3, polygon },
  ];
  const { fields } = read(
    withFields({
      Terms: { content: 'Long', boundingRegions },
      Off: printed('x', 2, [11, 1, 12, 2]),
    }),
  );
  expect(fields.map((field) => field.box)).toEqual([
    { page: 2, x: 0, y: 0.95, width: 1, height: 0.05 },
    undefined,
  ]);
});

test('a value that is not printed is the typed one, or none', () => {
  const { fields } = read(
    withFields({
      Tax: { valueCurrency: { amount: 0, currencyCode: 'EUR' } },
      Paid: { valueBoolean: false },
      Sizes: { valueSelectionGroup: ['S', 'M'] },
      Blank: { type: 'string', confidence: 0.9 },
      Absent: null,
      Items: { valueArray: [] },
    }),
  );
  expect(valuesOf(fields)).toEqual({
    Tax: '0',
    Paid: 'false',
    Sizes: 'S, M',
    Blank: null,
    Absent: null,
  });
});

test('an object is a field too where only it has a box and a confidence', () => {
  const Zone = { ...printed('P<UTO'), valueObject: { Country: { content: 'UTO' } } };
  const Row = { ...printed('Tea 9'), valueObject: { Amount: printed('9') } };
  expect(valuesOf(read(withFields({ Zone, Row })).fields)).toEqual({
    Zone: 'P<UTO',
    'Zone.Country': 'UTO',
    'Row.Amount': '9',
  });
});

test('pairs and tables are read where no model gave fields', () => {
  const layout: JsonObject = {
    keyValuePairs: [
      { key: printed('Name:', 3), value: printed('Ada'), confidence: 0.7 },
      { key: printed('Town:'), confidence: 0.6 },
    ],
    tables: [
      {
        cells: [
          { content: 'Price', kind: 'columnHeader', rowIndex: 0, columnIndex: 0, columnSpan: 2 },
          { content: 'Net', kind: 'columnHeader', rowIndex: 1, columnIndex: 0 },
          { content: '8', rowIndex: 2, columnIndex: 0 },
          { content: '9', rowIndex: 2, columnIndex: 1 },
        ],
      },
    ],
  };
  const { fields } = read(result(layout));
  expect(fields[0]).toEqual({ name: 'Name:', value: 'Ada', confidence: 0.7, box });
  expect(valuesOf(fields.slice(1))).toEqual({
    'Town:': null,
    'table1.header[0]': 'Price',
    'table1.header[1]': 'Net',
    'table1[0].Price Net': '8',
    'table1[0].Price': '9',
  });
  expect(read({ ...withFields({ Total: printed('9') }), ...layout }).fields).toHaveLength(1);
});

test('version 2 keeps pairs and tables under their page', () => {
  const value = { text: 'Ada', boundingBox: polygon };
  const tables = [{ cells: [{ ...value, rowIndex: 0, columnIndex: 0 }] }];
  const cell = { name: 'table1[0].column1', value: 'Ada', box };
  const { fields, warnings } = read({
    status: 'succeeded',
    analyzeResult: {
      readResults: [{ page: 2, ...size }],
      pageResults: [{ page: 2, keyValuePairs: [{ key: { text: 'Name' }, value }], tables }],
      errors: [{ code: '2005', message: 'Page 1 is torn.' }],
    },
  });
  expect(fields).toEqual([{ name: 'Name', value: 'Ada', box }, cell]);
  expect(warnings).toEqual([expect.stringContaining('Page 1 is torn.')]);
  expect(read([{ page_number: 2, ...size, tables }]).fields).toEqual([cell]);
});
