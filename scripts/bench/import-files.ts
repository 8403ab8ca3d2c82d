import { createWriteStream } from 'node:fs';
import { Readable, Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { TextReader, ZipWriter } from '@zip.js/zip.js';

// The same fictional invoices in each format, written as a stream.

const names = ['number', 'date', 'seller', 'buyer', 'iban', 'net', 'vat', 'total'];
export const FIELDS = names.length;

interface Invoice {
  id: string;
  fields: { name: string; value: string; confidence: number }[];
}

function* invoices(size: number): Generator<Invoice> {
  for (let n = 0; n < size; n++) {
    const fields = names.map((name, index) => ({
      name,
      value: `Fictional ${name} ${n}`,
      confidence: (500 + ((n * 31 + index * 7) % 500)) / 1000,
    }));
    yield { id: `inv-${n}`, fields };
  }
}

function* jsonLines(size: number): Generator<string> {
  for (const invoice of invoices(size)) yield `${JSON.stringify(invoice)}\n`;
}

/** A model's output on one line, and without ids, so that it is read for its digest too. */
function* jsonArray(size: number): Generator<string> {
  let opening = '[';
  for (const { fields } of invoices(size)) {
    const output = Object.fromEntries(fields.map(({ name, ...field }) => [name, field]));
    yield opening + JSON.stringify(output);
    opening = ',';
  }
  yield ']';
}

/** A row for each field. */
function* csv(size: number): Generator<string> {
  yield 'id,field,value,confidence\n';
  for (const { id, fields } of invoices(size)) {
    yield fields.map((field) => `${[id, ...Object.values(field)]}\n`).join('');
  }
}

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const PACKAGE = 'http://schemas.openxmlformats.org/package/2006';

const header = ['id', ...names.flatMap((name) => [name, `${name} confidence`])];

function* rows(size: number): Generator<(string | number)[]> {
  yield header;
  for (const { id, fields } of invoices(size)) {
    yield [id, ...fields.flatMap(({ value, confidence }) => [value, confidence])];
  }
}

/** A row for each document. As in Excel's own files, all text is in the table of shared strings. */
function* sheet(size: number): Generator<string> {
  let strings = 0;
  const cell = (value: string | number): string =>
    typeof value === 'number' ? `<c><v>${value}</v></c>` : `<c t="s"><v>${strings++}</v></c>`;

  yield `<worksheet ${MAIN}><sheetData>`;
  for (const row of rows(size)) yield `<row>${row.map(cell).join('')}</row>`;
  yield '</sheetData></worksheet>';
}

function* sharedStrings(size: number): Generator<string> {
  yield `<sst ${MAIN}>`;
  for (const row of rows(size)) {
    yield row
      .map((value) => (typeof value === 'string' ? `<si><t>${value}</t></si>` : ''))
      .join('');
  }
  yield '</sst>';
}

function relations(...targets: [type: string, target: string][]): string {
  const items = targets.map(
    ([type, target]) =>
      `<Relationship Id="${type}" Type="${RELATIONS}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${PACKAGE}/relationships">${items.join('')}</Relationships>`;
}

const frame = {
  '[Content_Types].xml': `<Types xmlns="${PACKAGE}/content-types"><Override PartName="/xl/workbook.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml"/></Types>`,
  '_rels/.rels': relations(['officeDocument', 'xl/workbook.xml']),
  'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets><sheet name="Invoices" sheetId="1" r:id="worksheet"/></sheets></workbook>`,
  'xl/_rels/workbook.xml.rels': relations(
    ['worksheet', 'worksheets/sheet1.xml'],
    ['sharedStrings', 'sharedStrings.xml'],
  ),
};

async function writeXlsx(path: string, size: number): Promise<void> {
  const bytesOf = (texts: Iterable<string>): ReadableStream =>
    Readable.toWeb(Readable.from(texts, { objectMode: false })) as ReadableStream;

  const zip = new ZipWriter(Writable.toWeb(createWriteStream(path)), { useWebWorkers: false });
  for (const [name, xml] of Object.entries(frame)) await zip.add(name, new TextReader(xml));
  await zip.add('xl/worksheets/sheet1.xml', bytesOf(sheet(size)));
  await zip.add('xl/sharedStrings.xml', bytesOf(sharedStrings(size)));
  await zip.close();
}

type Writer = (path: string, size: number) => Promise<void>;

function textWriter(texts: (size: number) => Iterable<string>): Writer {
  return (path, size) => pipeline(texts(size), createWriteStream(path));
}

export const writers: Record<string, Writer> = {
  jsonl: textWriter(jsonLines),
  json: textWriter(jsonArray),
  csv: textWriter(csv),
  xlsx: writeXlsx,
};
