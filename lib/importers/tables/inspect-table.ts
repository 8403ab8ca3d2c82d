import { groupBy } from '@/lib/core/group-by';
import { type ColumnChoice, type ColumnMapping, headerKey, type Layout } from './mapping';
import { openTables } from './open-tables';
import { TableFault } from './sheet';
import type { Table } from './table';

export interface InspectedColumn extends ColumnChoice {
  /** Up to three different values from the first rows. */
  samples: string[];
}

export interface TableInspection {
  /** Of the first sheet that is read. Null if the file cannot be opened. */
  layout: Layout | null;
  /** Of all sheets that are read, each header once. */
  columns: InspectedColumn[];
  /** Why it cannot be read as it is mapped, or null. */
  fault: string | null;
}

/** Looks at a file's first rows only, so it is quick for any size. */
export async function inspectTable(
  file: File,
  mapping: ColumnMapping = [],
): Promise<TableInspection> {
  try {
    const { tables } = await openTables(file, mapping);
    const columns = groupBy(tables.flatMap(inspectColumns), ({ header }) => headerKey(header));
    return {
      layout: tables[0].layout,
      columns: columns.map(([first]) => first),
      fault: tables.find(({ fault }) => fault)?.fault ?? null,
    };
  } catch (error) {
    if (error instanceof TableFault) return { layout: null, columns: [], fault: error.message };
    throw error;
  }
}

function inspectColumns({ columns, firstRows, header: headerRow }: Table): InspectedColumn[] {
  return columns.flatMap(({ index, header, role, field }) => {
    const values = firstRows.map(({ cells }) => cells[index]?.slice(0, 100) ?? '');
    const samples = [...new Set(values.filter(Boolean))].slice(0, 3);
    if (samples.length === 0 && !headerRow.cells[index]) return [];
    return { header, role, ...(field !== undefined && { field }), samples };
  });
}
