import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { guardCell } from '@/lib/core/cell-guard';
import { collectRows } from './collect-rows';
import { openTables } from './open-tables';
import { planPasses } from './plan-passes';
import { surveyTable } from './survey';
import { csv, read, xlsx } from './testing';

type Rows = string[][];

const perField = [
  ['id', 'documentType', 'field', 'value', 'confidence', 'truth'],
  ['007', 'invoice', 'supplier', 'Café "Nord", Söhne;\nLtd', '0.573', 'Café'],
  ['007', 'invoice', 'total', '31.10', '0.97', '31.10'],
  ['008', 'invoice', 'supplier', 'Acme', '0.5', 'Acme'],
  ['008', 'invoice', 'total', '9.00', '1', '9.50'],
];

const perDocument = [
  [
    'id',
    'documentType',
    'supplier',
    'supplier confidence',
    'supplier truth',
    'total',
    'total confidence',
    'total truth',
  ],
  ['007', 'invoice', 'Café "Nord", Söhne;\nLtd', '0.573', 'Café', '31.10', '0.97', '31.10'],
  ['008', 'invoice', 'Acme', '0.5', 'Acme', '9.00', '1', '9.50'],
];

const expected = [
  {
    id: '007',
    documentType: 'invoice',
    fields: [
      { name: 'supplier', value: 'Café "Nord", Söhne;\nLtd', confidence: 0.573, truth: 'Café' },
      { name: 'total', value: '31.10', confidence: 0.97, truth: '31.10' },
    ],
  },
  {
    id: '008',
    documentType: 'invoice',
    fields: [
      { name: 'supplier', value: 'Acme', confidence: 0.5, truth: 'Acme' },
      { name: 'total', value: '9.00', confidence: 1, truth: '9.50' },
    ],
  },
];

const text = (rows: Rows, delimiter = ','): string =>
  Papa.unparse(rows, { delimiter, newline: '\n' });
const save = (rows: Rows, delimiter?: string): File => csv(text(rows, delimiter));
const eachCell = (rows: Rows, change: (cell: string) => string): Rows =>
  rows.map((row) => row.map(change));
const eachHeader = ([header = [], ...body]: Rows, change: (cell: string) => string): Rows => [
  header.map(change),
  ...body,
];
const eachConfidence = (rows: Rows, write: (percent: string) => string): Rows =>
  eachCell(rows, (cell) =>
    /^(0\.\d+|1)$/.test(cell) ? write((Number(cell) * 100).toFixed(1)) : cell,
  );

const variations: Record<string, (rows: Rows) => File | Promise<File>> = {
  clean: (rows) => save(rows),
  semicolons: (rows) => save(rows, ';'),
  tabs: (rows) => save(rows, '\t'),
  pipes: (rows) => save(rows, '|'),
  'a sep= line': (rows) => csv('\uFEFFsep=;\r', text(rows, ';')),
  'a BOM before quotes': (rows) => csv(`\uFEFF${Papa.unparse(rows, { quotes: true })}`),
  CRLF: (rows) => csv(`${text(rows)}\n`.replaceAll('\n', '\r\n')),
  CR: (rows) => csv(`${text(rows)}\n`.replaceAll('\n', '\r')),
  'mixed line ends': (rows) => csv(text(rows).replace('\n', '\r\n')),
  'headers in capitals': (rows) => save(eachHeader(rows, (cell) => cell.toUpperCase())),
  'headers with punctuation': (rows) =>
    save(eachHeader(rows, (cell) => cell.replace(/ |(?=Type)/, '_'))),
  'empty rows': (rows) => save(rows.flatMap((row) => [[' '], row, row.map(() => '')])),
  'a title': (rows) => save([['Results, March'], ['Extractor', 'v3'], [], ...rows], ';'),
  'a title and header on each page': ([header = [], ...body]) =>
    save(body.flatMap((row) => [['Results'], header, row])),
  'empty columns': (rows) => save(rows.map((row) => ['', ...row, '', ''])),
  'a separator after each data row': (rows) =>
    save(rows.map((row, index) => (index ? [...row, ''] : row))),
  'padded cells': (rows) => save(eachCell(rows, (cell) => ` ${cell}\u00a0`)),
  'a space before quotes': (rows) => csv(Papa.unparse(rows, { delimiter: ', ', quotes: true })),
  'accents as separate characters': (rows) => csv(text(rows).normalize('NFD')),
  'ids as formulas': (rows) => save(eachCell(rows, (cell) => cell.replace(/^00\d$/, '="$&"'))),
  'percent signs': (rows) => save(eachConfidence(rows, (percent) => `${percent} %`)),
  'confidence to 100, with commas': (rows) =>
    save(
      eachConfidence(rows, (percent) => percent.replace('.', ',')),
      ';',
    ),
  XLSX: (rows) => xlsx([{ rows }]),
  'a cover sheet': (rows) =>
    xlsx([
      { name: 'Cover', rows: [['Results'], ['Extractor', 'v3'], ['Type', 'invoice']] },
      { rows },
    ]),
  'a sheet for each half': ([header = [], ...body]) =>
    xlsx([
      { name: 'One', rows: [header, ...body.slice(0, body.length / 2)] },
      { name: 'Two', rows: [header, ...body.slice(body.length / 2)] },
    ]),
};

describe.each(Object.entries({ perField, perDocument }))('%s', (_, rows) => {
  test.each(Object.entries(variations))('%s gives the same documents', async (_, vary) => {
    expect(await read(await vary(rows))).toMatchObject({ documents: expected, refused: [] });
  });

  // The digest is spelled out because these ids are stored.
  test.each(Object.entries(variations))('%s gives the same derived ids', async (_, vary) => {
    const { documents } = await read(await vary(rows.map((row) => row.slice(1))));
    expect(documents).toEqual(
      expected.map((one, index) => ({ ...one, id: `20acb12154a8253c-${index + 1}` })),
    );
  });
});

const [header = [], a1 = [], a2 = [], b1 = [], b2 = []] = perField;
const unnamed = (row: string[]): string[] => ['', '', ...row.slice(2)];

test.each<[string, () => File | Promise<File>]>([
  ['an id on the first row only', () => save([header, a1, unnamed(a2), b1, unnamed(b2)])],
  [
    'an id on a row of its own',
    () => save([header, ['007', 'invoice', '', '', '', ''], unnamed(a1), unnamed(a2), b1, b2]),
  ],
  ['rows sorted by field', () => save([header, a1, b1, a2, b2])],
  ['columns in reverse', () => save(perField.map((row) => row.toReversed()))],
  [
    'merged cells',
    () =>
      xlsx([
        {
          rows: [header, a1, unnamed(a2), b1.with(1, ''), unnamed(b2)],
          merges: ['B2:B5', 'A2:A3', 'A4:A5'],
        },
      ]),
  ],
  [
    'a sheet for each field',
    () => xlsx([{ name: 'One', rows: [header, a1, b1] }, { rows: [header, a2, b2] }]),
  ],
  ['a copy of the sheet', () => xlsx([{ name: 'Copy', rows: perField }, { rows: perDocument }])],
  [
    'a header of two rows',
    () =>
      save([
        ['id', 'type', 'Supplier', '', '', 'Total', '', ''],
        ['', '', 'value', 'confidence', 'truth', 'value', 'confidence', 'truth'],
        ...perDocument.slice(1),
      ]),
  ],
])('%s gives the same documents', async (_, file) => {
  expect(await read(await file())).toMatchObject({ documents: expected, refused: [] });
});

test('guarded values come back as they were, wherever a chunk of the file ends', async () => {
  const unit = fc.constantFrom('=', '-', "'", '"', ',', ' ', '\n', '0', 'é', '😀', 'a'.repeat(500));
  const value = fc.string({ unit, maxLength: 8 }).map((one) => one.trim() || '=1+1');
  const values = fc.sample(value, { seed: 1, numRuns: 3000 });
  const rows = values.map((one, index) => [
    `d${index}`,
    'note',
    guardCell(one, { identifiers: true }),
  ]);

  const { documents } = await read(csv(Papa.unparse([['id', 'field', 'value'], ...rows])));
  expect(documents.map(({ fields }) => fields[0]?.value)).toEqual(values);
});

test('scattered rows are collected in as many passes as their size needs', async () => {
  const together = { firstLines: [2, 4, 6], lastLines: [3, 5, 7], sizes: [10, 10, 10] };
  expect(planPasses(together, 20)).toEqual([{ start: 0, end: 3 }]);

  const passes = planPasses({ ...together, firstLines: [2, 3, 4], lastLines: [5, 6, 7] }, 20);
  expect(passes).toEqual([
    { start: 0, end: 2 },
    { start: 2, end: 3 },
  ]);

  const rows = ['x', 'y'].flatMap((field) => ['a', 'b', 'c'].map((id) => `${id},${field},1`));
  const { tables } = await openTables(csv('id,field,value', ...rows), []);
  const lines: number[][] = [];
  for await (const collected of collectRows({ ...(await surveyTable(tables[0])), passes })) {
    lines.push(collected.map(({ line }) => line));
  }
  expect(lines).toEqual([
    [2, 5],
    [3, 6],
    [4, 7],
  ]);
});
