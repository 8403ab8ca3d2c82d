import { dateToSerial } from 'numfmt';
import { quote } from '@/lib/core/words';
import { cleanCell, MOST_COLUMNS, type Row, TableFault } from '../sheet';
import type { TextStore } from '../text-store';
import { damaged, type Part } from './archive';
import { type Merge, mergeFiller } from './merged-cells';
import { general, type NumberFormat, type ShownNumber } from './number-formats';
import { type Attributes, CellText, columnOf, xmlParser } from './xml';

/** What all sheets of a workbook share. */
export interface Shared {
  strings: TextStore;
  formats: NumberFormat[];
}

export async function* readWorksheet(
  sheet: Part,
  shared: Shared,
  merges: Merge[],
  onProgress?: (share: number) => void,
): AsyncGenerator<Row[]> {
  const fillMerged = mergeFiller(merges);
  const content = new CellText();
  const rows: Row[] = [];
  let row: Row = { line: 0, cells: [] };
  let cell: Attributes = {};
  let column = -1;
  let hasFormula = false;
  let hasResult = false;

  const write = xmlParser({
    open(name, attributes) {
      content.open(name);
      if (name === 'row') {
        row = { line: Math.max(Number(attributes.r) || 0, row.line + 1), cells: [] };
        column = -1;
      } else if (name === 'c') {
        cell = attributes;
        column = cell.r ? columnOf(cell.r) : column + 1;
        hasFormula = hasResult = false;
      } else if (name === 'f') hasFormula = true;
      else if (name === 'v') hasResult = cell.t === 'str';
    },
    text: (text) => content.text(text),
    close(name) {
      content.close(name);
      if (name === 'c') {
        const stored = content.take();
        if (stored) put(row, column, readCell(stored, cell, shared));
        else if (hasFormula && !hasResult) put(row, column, uncalculated);
      } else if (name === 'row' && row.cells.length > 0) {
        fillMerged(row);
        rows.push(row);
      }
    },
  });

  for await (const chunk of sheet.read(onProgress)) {
    write(chunk);
    yield rows.splice(0);
  }
}

type Cell = ShownNumber & { fault?: string };

const uncalculated: Cell = {
  text: '',
  fault: 'is a formula without a result. Open the workbook in a spreadsheet, and save it again.',
};

function readCell(stored: string, { t: type, s: style }: Attributes, shared: Shared): Cell {
  const format = shared.formats[Number(style ?? 0)] ?? general;
  switch (type) {
    case 's': {
      const text = shared.strings.get(Number(stored));
      if (text === undefined) throw new TableFault(damaged);
      return { text };
    }
    case 'str':
    case 'inlineStr':
      return { text: cleanCell(stored) };
    case 'b':
      return { text: stored === '1' || stored === 'true' ? 'TRUE' : 'FALSE' };
    case 'e':
      return { text: stored, fault: `shows the error ${quote(stored)}. Correct or empty it.` };
    case 'd':
      return format === general ? { text: stored } : readIsoDate(stored, format);
    default:
      return Number.isFinite(Number(stored)) ? format(stored) : { text: cleanCell(stored) };
  }
}

/** Strict workbooks store dates as text. */
function readIsoDate(stored: string, format: NumberFormat): Cell {
  const parts = /^\d{4}-/.test(stored) && stored.match(/\d+/g)?.slice(0, 6).map(Number);
  const serial = parts && dateToSerial(parts);
  return serial ? format(String(serial)) : { text: stored };
}

function put(row: Row, column: number, { text, exact, fault }: Cell): void {
  if (!text && !fault) return;
  if (column < 0 || column >= MOST_COLUMNS) throw new TableFault(damaged);

  while (row.cells.length < column) row.cells.push('');
  row.cells[column] = text;
  if (exact && exact !== text) (row.exact ??= {})[column] = exact;
  if (fault) (row.faults ??= {})[column] = fault;
}
