import type { DraftField } from '../../reading';
import { label } from '../names';
import { type Cell, tableFields, tableName } from '../tables';
import { boxOf, printedText, type Sizes } from './regions';
import type { Pair, Result, Table } from './schema';

/** Key-value pairs, then tables. Version 2 keeps both under their page. */
export function layoutFields(result: Result, sizes: Sizes): DraftField[] {
  const holders = [
    { ...result, onPage: 1 },
    ...[...result.pageResults, ...result.pages].map((page) => ({
      ...page,
      onPage: page.pageNumber ?? page.page ?? 1,
    })),
  ];
  const pairs = holders.flatMap(({ keyValuePairs, onPage }) =>
    keyValuePairs.map((pair) => pairField(pair, sizes, onPage)),
  );
  const tables = holders.flatMap(({ tables, onPage }) =>
    tables.map((table) => ({ table, onPage })),
  );
  return [
    ...pairs,
    ...tables.flatMap(({ table, onPage }, at) => cellFields(table, at, sizes, onPage)),
  ];
}

function pairField({ key, value, confidence }: Pair, sizes: Sizes, onPage: number): DraftField {
  return {
    name: label(printedText(key)),
    value: printedText(value) ?? null,
    confidence,
    box: boxOf(value, sizes, onPage),
  };
}

function cellFields(table: Table, at: number, sizes: Sizes, onPage: number): DraftField[] {
  const cells = table.cells.map((cell): Cell => {
    const value = printedText(cell) ?? '';
    return {
      value,
      confidence: cell.confidence,
      box: boxOf(cell, sizes, onPage),
      row: cell.rowIndex,
      column: cell.columnIndex,
      columnSpan: cell.columnSpan,
      heading: cell.isHeader || cell.kind === 'columnHeader' ? value : undefined,
    };
  });

  const fields = tableFields(cells, at);
  const title = printedText(table.caption);
  if (!title) return fields;
  return [
    { name: `${tableName(at)}.title`, value: title, box: boxOf(table.caption, sizes) },
    ...fields,
  ];
}
