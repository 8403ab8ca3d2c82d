import type { DraftField } from '../../reading';
import { label } from '../names';
import { type Cell, tableFields } from '../tables';
import type { Layout, Page, Table } from './schema';
import type { Shard } from './shard';

export interface PlacedPage {
  page: Page;
  /** Its place among its shard's pages. */
  index: number;
  shard: Shard;
}

/** The form's pairs, then the tables. */
export function pageFields(pages: PlacedPage[]): DraftField[] {
  const tables = pages.flatMap((placed) => placed.page.tables.map((one) => cellsOf(one, placed)));
  return [...pages.flatMap(formFields), ...tables.flatMap(tableFields)];
}

function reading(
  layout: Layout,
  { shard, index }: PlacedPage,
): Omit<DraftField, 'name'> & { value: string } {
  return {
    value: shard.textAt(layout?.textAnchor),
    confidence: layout?.confidence,
    box: shard.boxAt([layout?.boundingPoly], index),
  };
}

function formFields(placed: PlacedPage): DraftField[] {
  return placed.page.formFields.map(({ fieldName, fieldValue, valueType }) => {
    const read = reading(fieldValue, placed);
    const checkbox = valueType?.endsWith('_checkbox') ? valueType : '';
    return {
      ...read,
      name: label(placed.shard.textAt(fieldName?.textAnchor)),
      value: read.value || checkbox,
    };
  });
}

/** Cells have no indexes. As in HTML, each takes the next column that no cell above reaches into. */
function cellsOf({ headerRows, bodyRows }: Table, placed: PlacedPage): Cell[] {
  const above: { column: number; columnSpan: number; endRow: number }[] = [];

  return [...headerRows, ...bodyRows].flatMap(({ cells }, row) => {
    const reaching = above.filter(({ endRow }) => endRow > row).sort((a, b) => a.column - b.column);
    let next = 0;
    return cells.map(({ layout, rowSpan, colSpan }): Cell => {
      for (const tall of reaching) if (tall.column === next) next += tall.columnSpan;
      const place = { column: next, columnSpan: colSpan || 1 };
      next += place.columnSpan;
      if (rowSpan > 1) above.push({ ...place, endRow: row + rowSpan });

      const read = reading(layout, placed);
      return { ...read, ...place, row, heading: row < headerRows.length ? read.value : undefined };
    });
  });
}
