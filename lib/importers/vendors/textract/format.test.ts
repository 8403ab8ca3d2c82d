import { expect, test } from 'vitest';
import type { JsonObject } from '@/lib/core/json';
import { read, valuesOf } from '../testing/read';
import { analysis, block, formPage, Geometry } from '../testing/textract';

const box = { x: 0.1, y: 0.2, width: 0.3, height: 0.05 };

function typed(type: string, Text: string, rest: JsonObject = {}): JsonObject {
  return {
    Type: { Text: type, Confidence: 5 },
    ValueDetection: { Text, Confidence: 99.1, Geometry },
    ...rest,
  };
}

test("a pair has its value's confidence, and the page of the PAGE block before it", () => {
  const blocks = [...formPage('a', 1, [['Name', 'Ada']]), ...formPage('a', 2, [['Town', 'Bath']])];
  const unnumbered = blocks.map(({ Page, ...rest }) => rest);
  expect(read(analysis(unnumbered, 2)).found).toEqual([
    {
      line: null,
      likelyType: 'form',
      document: {
        extractor: 'textract/analyze-document/1.0',
        fields: [
          { name: 'Name', value: 'Ada', confidence: 0.9, box: { page: 1, ...box } },
          { name: 'Town', value: 'Bath', confidence: 0.9, box: { page: 2, ...box } },
        ],
      },
    },
  ]);
});

test('repeated, empty and long labels become names that the desk takes', () => {
  const long = `${'x'.repeat(289)}🙂 and more`;
  const cut = `${'x'.repeat(289)}\uFFFD`;
  const labels = ['Date', ' Date\n', 'Date[1]', '', ' ', long, long];
  const { fields } = read(
    analysis(
      formPage(
        'a',
        1,
        labels.map((label) => [label, 'a\0']),
      ),
    ),
  );
  expect(fields.map(({ name }) => name)).toEqual([
    'Date',
    'Date[2]',
    'Date[1]',
    'unlabelled',
    'unlabelled[1]',
    cut,
    `${cut}[1]`,
  ]);
});

test('a query has a field for each answer, and no value if no page answered it', () => {
  const total = { Query: { Text: 'How much?', Alias: 'total' } };
  const { fields } = read(
    analysis([
      block('page', 'PAGE'),
      block('1', 'QUERY', {}, total),
      block('2', 'QUERY', { ANSWER: ['a', 'b'] }, total),
      block('3', 'QUERY', {}, { Query: { Text: 'Who?' } }),
      block('4', 'QUERY', {}, { Query: { Text: 'Who?' } }),
      block('a', 'QUERY_RESULT', {}, { Text: '9.00' }),
      block('b', 'QUERY_RESULT', {}, { Text: '8.00', Geometry: null }),
    ]),
  );
  expect(valuesOf(fields)).toEqual({ total: '9.00', 'total[1]': '8.00', 'Who?': null });
});

test("a table's columns take their names from its headers, merged ones too", () => {
  const grid = [
    ['Unit', 'price', ''],
    ['1.00', '2.00', 'x'],
  ];
  const cells = grid.flatMap((row, r) =>
    row.flatMap((Text, c) => [
      block(`w${r}${c}`, 'WORD', {}, { Text }),
      block(
        `c${r}${c}`,
        'CELL',
        { CHILD: [`w${r}${c}`] },
        {
          RowIndex: r + 1,
          ColumnIndex: c + 1,
          EntityTypes: r === 0 ? ['COLUMN_HEADER'] : null,
        },
      ),
    ]),
  );
  const CHILD = ['c12', 'c11', 'c10', 'c00', 'c01', 'c02'];
  const { fields } = read(
    analysis([
      block('page', 'PAGE'),
      block('table', 'TABLE', { CHILD, MERGED_CELL: ['merged'], TABLE_TITLE: ['title'] }),
      block('merged', 'MERGED_CELL', { CHILD: ['c00', 'c01'] }),
      block('title', 'TABLE_TITLE', { CHILD: ['w12'] }),
      ...cells,
    ]),
  );
  expect(Object.entries(valuesOf(fields))).toEqual([
    ['table1.title', 'x'],
    ['table1.header[0]', 'Unit'],
    ['table1.header[1]', 'price'],
    ['table1.header[2]', ''],
    ['table1[0].Unit price', '1.00'],
    ['table1[0].Unit price (column 2)', '2.00'],
    ['table1[0].column3', 'x'],
  ]);
});

test('each expense document is a document, and keeps its page numbers', () => {
  const row = (text: string): JsonObject => ({
    LineItems: [{ LineItemExpenseFields: [typed('PRICE', text, { PageNumber: 2 })] }],
  });
  const { found, refusals } = read({
    ExpenseDocuments: [
      {
        SummaryFields: [
          typed('OTHER', '7', { LabelDetection: { Text: 'Table no.' } }),
          typed('CITY', 'Bath', { GroupProperties: [{ Types: ['VENDOR'] }] }),
        ],
        LineItemGroups: [row('1.00'), row('2.00')],
      },
      { SummaryFields: [] },
      { SummaryFields: [typed('TOTAL', '$5', { PageNumber: 4 })] },
    ],
  });
  expect(valuesOf(found[0]?.document.fields ?? [])).toEqual({
    'Table no.': '7',
    'VENDOR.CITY': 'Bath',
    'items[0].PRICE': '1.00',
    'items[1].PRICE': '2.00',
  });
  expect(found[1]?.document.fields).toEqual([
    { name: 'TOTAL', value: '$5', confidence: 0.991, box: { page: 4, ...box } },
  ]);
  expect(refusals).toEqual([expect.stringMatching(/no fields.*document 2 of 3/)]);
});

test('the parts of an expense job bring a warning only if the last is absent', () => {
  const part = (ExpenseIndex: number, NextToken: string | null): JsonObject => ({
    JobStatus: 'SUCCEEDED',
    NextToken,
    ExpenseDocuments: [{ ExpenseIndex, SummaryFields: [typed('TOTAL', `${ExpenseIndex}`)] }],
  });
  const { found, warnings } = read(part(2, null), part(1, 'more'));
  expect([found.map(({ document }) => document.fields[0]?.value), warnings]).toEqual([
    ['1', '2'],
    [],
  ]);
  expect(read(part(1, 'more')).warnings).toHaveLength(1);
});

test('each identity document is a document', () => {
  const IdentityDocuments = ['ADA', 'BEN'].map((name) => ({
    IdentityDocumentFields: [typed('FIRST_NAME', name)],
  }));
  const { found } = read({ IdentityDocuments });
  expect(found.map(({ likelyType, document }) => [likelyType, valuesOf(document.fields)])).toEqual([
    ['id_document', { FIRST_NAME: 'ADA' }],
    ['id_document', { FIRST_NAME: 'BEN' }],
  ]);
});

test('pages that the job skipped are named', () => {
  const { fields, warnings } = read({
    ...analysis(formPage('a', 1, [['Name', 'Ada']]), 2),
    JobStatus: 'PARTIAL_SUCCESS',
    Warnings: [{ ErrorCode: 'INTERNAL_ERROR', Pages: [2] }],
  });
  expect(fields).toHaveLength(1);
  expect(warnings).toEqual([expect.stringContaining('page 2 (INTERNAL_ERROR)')]);
});

test('a document with too many fields is divided between its pages', () => {
  const SummaryFields = [900, 900, 2100].flatMap((length, at) =>
    Array.from({ length }, () => typed('TAX', '1', { PageNumber: at + 1 })),
  );
  const { found, warnings } = read({ ExpenseDocuments: [{ SummaryFields }] });
  expect(found.map(({ document }) => document.fields.length)).toEqual([1800, 2000, 100]);
  expect(warnings).toEqual([expect.stringMatching(/3,900 fields.*into 3 documents/)]);
});
