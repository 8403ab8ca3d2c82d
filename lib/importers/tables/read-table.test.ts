import { describe, expect, test } from 'vitest';
import { readTable } from './read-table';
import { csv, read } from './testing';

const header = 'id,type,field,value,confidence';

test('reads every column that a row per field can have', async () => {
  const file = csv(
    'id,extractor,case,flags,dueAt,file,field,value,page,x,y,width,height',
    'a,v3,c-1,"ambiguous, blurred",2026-03-01,a.pdf,total,9,2,"0,5",10%,0.1,0.02',
    ',,,blurred,,,vat,1,,,,,',
  );

  expect((await read(file)).documents).toEqual([
    {
      ...{ id: 'a', extractor: 'v3', case: 'c-1', dueAt: '2026-03-01' },
      flags: ['ambiguous', 'blurred'],
      fields: [
        { name: 'total', value: '9', box: { page: 2, x: 0.5, y: 0.1, width: 0.1, height: 0.02 } },
        { name: 'vat', value: '1' },
      ],
    },
  ]);
});

test('names the page file, which also tells documents apart where there are no ids', async () => {
  const names = [];
  for await (const found of readTable(
    csv('file,field,value', 'a.png,x,1', 'b.png,y,2', 'a.png,y,3'),
  )) {
    if ('document' in found) names.push([found.fileName, found.document.fields.length]);
  }
  expect(names).toEqual([
    ['a.png', 2],
    ['b.png', 1],
  ]);
});

test('keeps the extractions of one id apart', async () => {
  const { documents } = await read(
    csv('id,extractor,field,value', 'a,v1,x,1', 'a,v2,x,2', 'a,v2,y,2', 'a,,z,3'),
  );
  expect(documents.map(({ extractor, fields }) => [extractor, fields.length])).toEqual([
    ['v1', 1],
    ['v2', 2],
    [undefined, 1],
  ]);
});

test('an empty value is none, an empty truth no label, and three empty cells no field', async () => {
  const { documents } = await read(
    csv('id,a,a truth,b,b truth,c,c truth,d,d truth', '1,,x,y,,z,(none),,'),
  );
  expect(documents[0]?.fields).toEqual([
    { name: 'a', value: null, truth: 'x' },
    { name: 'b', value: 'y' },
    { name: 'c', value: 'z', truth: '' },
  ]);
});

describe('a column of confidences', () => {
  /** A refused cell gives null. */
  test.each([
    ['0,97 1 0 9.7e-1', [0.97, 1, 0, 0.97]],
    ['97 1 0 100', [0.97, 0.01, 0, 1]],
    ['97% 0.5% 0.5', [0.97, 0.005, 0.5]],
    ['97% 80', [0.97, 0.8]],
    ['1 1', [1, 1]],
    ['0.97 0.5 97', [0.97, 0.5, null]],
    ['97 88 0.5', [0.97, 0.88, null]],
    ['97% 1', [0.97, null]],
    ['1 3 5', [null, null, null]],
    ['high -0.1 101 120% 0x1', [null, null, null, null, null]],
  ])('%s', async (cells, expected) => {
    const rows = cells.split(' ').map((cell, index) => `${index};x;${cell}`);
    const { documents, refused } = await read(csv('id;a;a confidence', ...rows));
    const found = rows.map((_, index) => documents.find(({ id }) => id === String(index)));
    expect(found.map((one) => one?.fields[0]?.confidence ?? null)).toEqual(expected);
    expect(documents.length + refused.length).toBe(rows.length);
  });

  test('follows the other confidence columns where its own numbers leave it open', async () => {
    const { documents } = await read(csv('id,a,a conf,b,b conf,c,c conf', '1,x,97,x,1,x,8'));
    expect(documents[0]?.fields.map(({ confidence }) => confidence)).toEqual([0.97, 0.01, 0.08]);
  });

  test('runs to 100 where its header says so', async () => {
    const { documents } = await read(csv('id,a,a confidence (%)', '1,x,5', '2,x,0.5'));
    expect(documents.map(({ fields }) => fields[0]?.confidence)).toEqual([0.05, 0.005]);
  });
});

describe('a bad row holds back its document, and no other', () => {
  test.each([
    [
      'b,t,y,2,97',
      '"97" in the column "confidence" is unclear: other numbers there run from 0 to 1',
    ],
    ['b,t,,2,0.5', 'no field name'],
    ['b,u,y,2,0.5', 'The documentType is "u" here, but "t" in row 4'],
    ['b,t,y,2,0,5', '6 cells, and the header has 5'],
    ['b,t,y,2,0,', '6 cells, and the header has 5'],
    ['b,t,y', '3 cells, and the header has 5'],
  ])('%s', async (row, detail) => {
    const file = csv(header, 'a,t,x,"two\nlines",0.5', 'b,t,x,1,0.5', row, 'c,t,x,5" nail');
    const { documents, refused } = await read(file);
    expect(documents.map(({ id }) => id)).toEqual(['a', 'c']);
    expect(refused).toEqual([expect.stringMatching(/^5: .* Nothing of "b" was imported\.$/)]);
    expect(refused[0]).toContain(detail);
  });
});

test.each([
  ['a lost id', [header, 'a,t,x,1,', ',t,x,2,'], '3: This row has no id.'],
  [
    'a lost id between documents',
    [header, 'a,t,x,1,', 'a,t,y,1,', ',t,z,2,'],
    '4: This row has no id,',
  ],
  ['a rounded id', ['id,x', 'a,1', '1.23457E+11,2'], '3: The id "1.23457E+11" is a long number'],
  ['a row of totals', ['id,x', 'a,1', 'Total,1'], '3: This row seems to add up'],
  ['a note below the table', ['id,x', 'a,1', 'Exported today,'], '3: This row has no fields'],
  ['one id with two contents', ['id,x', 'a,1', 'b,1', 'b,2'], '4: This row has the id of row 3'],
  [
    'a box in pixels',
    ['id,field,value,x,y,width,height', 'a,x,1,,,,', 'b,x,1,70,1,1,1'],
    '3: The box\'s x is "70"',
  ],
])('%s is refused', async (_, lines, detail) => {
  const { documents, refused } = await read(csv(...lines));
  expect(documents.map(({ id }) => id)).toEqual(['a']);
  expect(refused).toEqual([expect.stringContaining(detail)]);
});

test.each([
  ['nothing', csv(' ', ''), ': This file is empty.'],
  ['only a header', csv(header), 'no rows below it'],
  ['Latin-1', new File(['id,x\na,caf', Uint8Array.of(0xe9)], 'a.csv'), 'Save it as UTF-8'],
  ['UTF-16', new File([Buffer.from('\uFEFFid\tx\na\t1', 'utf16le')], 'a.csv'), 'Save it as UTF-8'],
  ['an open quote', csv('id,x', 'a,1', 'b,"2', 'c,3'), '3: A quote (") opens a cell here'],
  ['a stray quote', csv('id,x', 'a,"1', 'b,"2"', 'c,3'), '2: A quote (") opens a cell here'],
  ['no ids and no order', csv('field,value', 'x,1', 'y,1', 'y,2'), '4: The field "y" comes again'],
  ['too many columns', csv(`id,x${',y'.repeat(16_383)}`), 'may have 16,384 columns'],
  ['too many fields', csv('id,field,value', 'a,x,1\n'.repeat(2500)), 'may have 2000 fields'],
])('a file with %s gives one message and no document', async (_, file, detail) => {
  expect(await read(file)).toMatchObject({
    documents: [],
    refused: [expect.stringContaining(detail)],
  });
});

test.each([
  [
    ['id,field,value,note,', 'a,x,1,n,m'],
    '1: Columns that were not read: "note" and "(column E)".',
  ],
  [['id,type,x', 'a,invoice,1', 'b,Invoice,1'], '3: "Invoice" and "invoice" count as two types.'],
  [['id,field,value', 'a,x,1', ',y,2'], '3: Rows without an id'],
  [['field,value', 'x,1', 'x,2'], '3: The table has no "id" column'],
  [['id,field,value', 'a,x,1', 'a,x,2'], '3: The field "x" comes again'],
])('%j is read with a warning', async (lines, warning) => {
  expect(await read(csv(...lines))).toMatchObject({
    refused: [],
    warnings: [expect.stringContaining(warning)],
  });
});

test('numbers a repeated field, and takes in a row whose id is above and below it', async () => {
  const { documents } = await read(csv('id,field,value', 'a,x,1', ',y,2', 'a,y,3'));
  expect(documents.map(({ fields }) => fields.map(({ name }) => name))).toEqual([
    ['x', 'y', 'y[1]'],
  ]);
});

test('progress only rises, and ends at 1', async () => {
  const shares: number[] = [];
  const file = csv('a,b', 'some text,and more\n'.repeat(5000));
  let documents = 0;
  for await (const found of readTable(file, { onProgress: (share) => shares.push(share) })) {
    if ('document' in found) documents += 1;
  }
  expect(documents).toBe(5000);
  expect(shares.length).toBeGreaterThan(10);
  expect(shares).toEqual(shares.toSorted((one, other) => one - other));
  expect(shares.at(-1)).toBe(1);
});

test('decimal commas do not pass for the separator under unknown headers', async () => {
  const { documents } = await read(csv('Netto;Brutto', '9,00;10,71'));
  expect(documents).toMatchObject([{ fields: [{ value: '9,00' }, { value: '10,71' }] }]);
});

test('the usual words for a missing number are no confidence, but stay as values', async () => {
  const words = ['NA', 'n/a', 'NaN', 'NULL', '-'];
  const { documents } = await read(
    csv('id,a,a_confidence_pct', '0,x,97', ...words.map((word) => `${word}1,${word},${word}`)),
  );
  expect(documents.map(({ fields }) => fields)).toEqual([
    [{ name: 'a', value: 'x', confidence: 0.97 }],
    ...words.map((value) => [{ name: 'a', value }]),
  ]);
});
