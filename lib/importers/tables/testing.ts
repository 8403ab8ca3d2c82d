import { BlobWriter, TextReader, ZipWriter } from '@zip.js/zip.js/lib/zip-core-custom.js';
import type { DraftDocument, Reading } from '../reading';
import type { ColumnMapping } from './mapping';
import { readTable } from './read-table';

export interface Result {
  documents: DraftDocument[];
  /** Each as "LINE: text", with the sheet's name before it in a workbook. */
  refused: string[];
  warnings: string[];
}

export function csv(...lines: string[]): File {
  return new File([lines.join('\n')], 'table.csv');
}

export async function read(file: File, mapping?: ColumnMapping): Promise<Result> {
  const result: Result = { documents: [], refused: [], warnings: [] };
  const place = ({ sheet, line }: Reading): string => `${sheet ? `${sheet}!` : ''}${line ?? ''}`;
  for await (const reading of readTable(file, { mapping })) {
    if ('document' in reading) result.documents.push(reading.document);
    else if ('detail' in reading) result.refused.push(`${place(reading)}: ${reading.detail}`);
    else result.warnings.push(`${place(reading)}: ${reading.warning}`);
  }
  return result;
}

export async function zip(parts: Record<string, string>): Promise<File> {
  const writer = new ZipWriter(new BlobWriter(), { useWebWorkers: false, level: 0 });
  for (const [path, text] of Object.entries(parts)) await writer.add(path, new TextReader(text));
  return new File([await writer.close()], 'table.xlsx');
}

export interface TestSheet {
  name?: string;
  /** A cell is text, or the XML of a `<c>` element. */
  rows: string[][];
  merges?: string[];
  state?: string;
}

interface WorkbookOptions {
  /** For the styles from 1: a pattern, or the number of a built-in format. */
  formats?: (string | number)[];
  /** The XML within each `<si>`. */
  strings?: string[];
  date1904?: boolean;
}

export function xlsx(sheets: TestSheet[], options: WorkbookOptions = {}): Promise<File> {
  const { formats = [], strings = [], date1904 = false } = options;
  const listed = sheets.map(
    ({ name = 'Data', state = 'visible' }, index) =>
      `<sheet name="${name}" state="${state}" r:id="${index}.xml"/>`,
  );
  return zip({
    '_rels/.rels': relations([['officeDocument', 'xl/workbook.xml']]),
    'xl/workbook.xml': `<workbook><workbookPr date1904="${date1904}"/><sheets>${listed.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relations([
      ['styles', '/xl/styles.xml'],
      ['sharedStrings', 'strings.xml'],
      ...sheets.map((_, index) => ['worksheet', `${index}.xml`]),
    ]),
    'xl/styles.xml': styles(formats),
    'xl/strings.xml': `<sst>${strings.map((xml) => `<si>${xml}</si>`).join('')}</sst>`,
    ...Object.fromEntries(sheets.map((sheet, index) => [`xl/${index}.xml`, worksheet(sheet)])),
  });
}

function relations(targets: string[][]): string {
  const items = targets.map(
    ([kind, path]) => `<Relationship Id="${path}" Type="relationships/${kind}" Target="${path}"/>`,
  );
  return `<Relationships>${items.join('')}</Relationships>`;
}

function styles(formats: (string | number)[]): string {
  const ids = formats.map((format, index) => (typeof format === 'number' ? format : 164 + index));
  const patterns = formats.map((format, index) =>
    typeof format === 'number' ? '' : `<numFmt numFmtId="${ids[index]}" formatCode='${format}'/>`,
  );
  const cells = [0, ...ids].map((id) => `<xf numFmtId="${id}"/>`);
  return `<styleSheet><numFmts>${patterns.join('')}</numFmts><cellStyleXfs><xf numFmtId="9"/></cellStyleXfs><cellXfs>${cells.join('')}</cellXfs></styleSheet>`;
}

function worksheet({ rows, merges = [] }: TestSheet): string {
  const cell = (text: string): string =>
    text.startsWith('<c') ? text : `<c t="inlineStr"><is><t>${text}</t></is></c>`;
  const data = rows.map((row) => `<x:row>${row.map(cell).join('')}</x:row>`);
  const merged = merges.map((ref) => `<mergeCell ref="${ref}"/>`);
  return `<worksheet><x:sheetData>${data.join('')}</x:sheetData><mergeCells>${merged.join('')}</mergeCells></worksheet>`;
}
