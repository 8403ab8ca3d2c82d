import { expect, test } from 'vitest';
import { recogniseFile } from '../../recognise-file';
import { read, xlsx, zip } from '../testing';

const number = (stored: number | string, style = 1): string =>
  `<c s="${style}"><v>${stored}</v></c>`;

async function valueOf(cell: string, options?: Parameters<typeof xlsx>[1]): Promise<unknown> {
  const { documents, refused } = await read(
    await xlsx(
      [
        {
          rows: [
            ['id', 'x'],
            ['a', cell],
          ],
        },
      ],
      options,
    ),
  );
  return documents[0]?.fields[0]?.value ?? refused[0];
}

test.each([
  [42, '000000', '000042'],
  [31.1, 2, '31.10'],
  [1204.5, 4, '1,204.50'],
  [0.19, 9, '19%'],
  [12.5, '[$€-407] #,##0.00', '€ 12.50'],
  [5, ';;;', '5'],
  [46082, 14, '2026-03-01'],
  [46082, 31, '2026-03-01'],
  [46082.395833333336, 22, '2026-03-01 09:30'],
  [46082, 'dd/mm/yyyy', '01/03/2026'],
  [0.395833333333333, 20, '9:30'],
  [123456789012345, 0, '123456789012345'],
  ['1.23456789012E+11', 0, '123456789012'],
  ['0.30000000000000004', 0, '0.3'],
  ['1.2345678901234567E+19', 1, '1.23456789012346E+19'],
  [7, 49, '7'],
  [7, 999, '7'],
])('%s in the format %s reads as %s', async (stored, format, shown) => {
  expect(await valueOf(number(stored), { formats: [format] })).toBe(shown);
});

test.each([
  ['<c><f>1+1</f><v>2</v></c>', '2'],
  ['<c t="str"><f>A1</f><v>007</v></c>', '007'],
  ['<c t="b"><v>1</v></c>', 'TRUE'],
  ['<c t="d" s="1"><v>2026-03-01T00:00:00</v></c>', '2026-03-01'],
  ['<c t="s"><v>0</v></c>', 'Acme 東京'],
  ['&#128512; &lt;a&gt;_x000D_\nb_x005F_x0041_', '😀 <a>\nb_x0041_'],
  [
    '<c t="e"><v>#N/A</v></c>',
    expect.stringContaining('Data!2: The cell in the column "x" shows the error "#N/A"'),
  ],
  ['<c><f>1+1</f><v/></c>', expect.stringContaining('a formula without a result')],
])('reads the cell %s', async (cell, shown) => {
  const strings = ['<r><t>Acme </t></r>\n<r><rPr><b/></rPr><t>東京</t></r><rPh><t>とう</t></rPh>'];
  expect(await valueOf(cell, { formats: [14], strings })).toEqual(shown);
});

test('counts days from 1904 where the workbook does', async () => {
  expect(await valueOf(number(44620), { formats: [14], date1904: true })).toBe('2026-03-01');
});

test('takes a confidence and a due date as stored, however they are shown', async () => {
  const rows = [
    ['id', 'dueAt', 'x', 'x confidence', 'y', 'y confidence'],
    ['a', number(46115.5), 'v', number(0.974, 2), 'v', number(0.974, 3)],
  ];
  const { documents } = await read(await xlsx([{ rows }], { formats: ['d/m/yy', '0%', '0.0'] }));
  expect(documents).toMatchObject([
    { dueAt: '2026-04-03T12:00:00Z', fields: [{ confidence: 0.974 }, { confidence: 0.974 }] },
  ]);
});

test('places a cell by its reference, and names the sheets and columns that it leaves out', async () => {
  const rows = [
    ['id', 'x', 'y'],
    ['a', '<c r="C2"><v>1</v></c>', '<c r="AA2"><v>2</v></c>'],
  ];
  const sheets = [
    { name: 'Notes', rows: [['Read me']] },
    { rows },
    { name: 'Old', state: 'hidden', rows },
  ];
  expect(await read(await xlsx(sheets))).toEqual({
    documents: [{ id: 'a', fields: [{ name: 'y', value: '1' }] }],
    refused: [],
    warnings: [
      expect.stringContaining('Notes!: This sheet was not read'),
      'Old!: This sheet was not read: it is hidden.',
      'Data!1: Columns that were not read: "(column AA)".',
    ],
  });
});

test.each([
  ['2', '0.5', 'Data!2: "a" is on the sheet "One" too, and its "x" differs'],
  ['1', 'high', 'Data!2: "high"'],
])('holds back a document whose second sheet has %s and %s', async (value, confidence, detail) => {
  const header = ['id', 'x', 'x confidence'];
  const file = await xlsx([
    { name: 'One', rows: [header, ['a', '1', '0.5']] },
    { rows: [header, ['a', value, confidence]] },
  ]);
  expect(await read(file)).toMatchObject({
    documents: [],
    refused: [expect.stringContaining(detail)],
  });
});

const compound = Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1);
const plain = (): Promise<File> =>
  xlsx([
    {
      rows: [
        ['id', 'x'],
        ['a', '1'],
      ],
    },
  ]);

/** Changes what the archive's directory says of its last entry, the worksheet. */
async function misdeclared(offset: number, value: number): Promise<File> {
  const bytes = Buffer.from(await (await plain()).arrayBuffer());
  bytes.writeUInt32LE(value, bytes.lastIndexOf('PK\x01\x02') + offset);
  return new File([bytes], 'a.xlsx');
}

test.each<[string, () => File | Promise<File>, string]>([
  ['an old workbook', () => new File([compound], 'a.XLS'), 'old Excel workbook'],
  ['a locked workbook', () => new File([compound], 'a.xlsx'), 'without a password'],
  ['OpenDocument', () => zip({ 'content.xml': '<a/>' }), 'Save it as .xlsx or as CSV'],
  ['a ZIP of tables', () => zip({ 'a.csv': 'id,x' }), 'not a workbook'],
  ['half a workbook', async () => new File([(await plain()).slice(0, 500)], 'a.xlsx'), 'damaged'],
  ['a wrong checksum', () => misdeclared(16, 1), 'damaged'],
  ['more content than it declares', () => misdeclared(24, 10), 'damaged'],
  ['a zip bomb', () => misdeclared(24, 1e9), 'unpacks to'],
  ['a lost shared string', () => xlsx([{ rows: [['<c t="s"><v>9</v></c>']] }]), 'damaged'],
  ['an empty workbook', () => xlsx([{ rows: [] }]), 'empty'],
])('%s gets a message', async (_, file, detail) => {
  expect(await read(await file())).toMatchObject({
    documents: [],
    refused: [expect.stringContaining(detail)],
  });
});

test('a workbook is known by its parts, without the list of their types at its start', async () => {
  expect(await recogniseFile(await plain())).toEqual({ kind: 'table', name: 'XLSX' });
  expect(await recogniseFile(await zip({ 'a.csv': 'id,x' }))).toMatchObject({ kind: 'unreadable' });
});
