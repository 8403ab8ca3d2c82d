import { count } from '@/lib/core/words';
import { grouperFor } from './group-rows';
import { ConfidenceScale } from './numbers';
import { type Extents, type Pass, planPasses } from './plan-passes';
import { Remarks } from './remarks';
import { type Row, TableFault } from './sheet';
import { cellOf, readBody, type Table } from './table';

/** About how much memory the rows of unfinished documents may take. */
const HELD_BYTES = 32 * 1024 * 1024;
/** The time that scattered rows take grows with the square of their size. */
const MOST_PASSES = 20;
const MOST_DOCUMENTS = 5_000_000;

const tooMany = `A table may hold ${count(MOST_DOCUMENTS, 'document')}. Split it.`;
const tooScattered = "This table is too large for its documents' rows to lie apart. Sort it by id.";

/** The owner of a row that has nothing to import. */
export const NO_DOCUMENT = -1;

/** What a first pass learns. Documents are numbered from 0, in the order of their first rows. */
export interface Survey {
  table: Table;
  /** The document of each row below the header. */
  owners: number[];
  /** By document. */
  lastLines: number[];
  passes: Pass[];
  /** By column. */
  scales: Map<number, ConfidenceScale>;
  /** The keys of the documents that an earlier sheet has too. */
  recurring: string[];
  remarks: Remarks;
}

interface SurveyOptions {
  /** In a workbook of several tables: the keys of the earlier ones, to which this adds its own. */
  keys?: Set<string>;
  onProgress?: (share: number) => void;
}

export async function surveyTable(
  table: Table,
  { keys, onProgress }: SurveyOptions = {},
): Promise<Survey> {
  if (table.fault) throw new TableFault(table.fault, table.header.line);

  const keyOf = grouperFor(table);
  const numbers = new Map<string, number>();
  const owners: number[] = [];
  const extents: Extents = { firstLines: [], lastLines: [], sizes: [] };
  const remarks = new Remarks(table);
  const recurring: string[] = [];
  const whole = new ConfidenceScale();
  const scales = new Map(
    table.columns
      .filter(({ role }) => role === 'confidence')
      .map(({ index, header }) => [index, new ConfidenceScale(header, whole)]),
  );

  const numberOf = (key: string, row: Row): number => {
    const known = numbers.get(key);
    if (known !== undefined) return known;
    if (numbers.size === MOST_DOCUMENTS) throw new TableFault(tooMany);
    if (keys?.has(key)) recurring.push(key);
    else if (cellOf(table, row, 'id')) keys?.add(key);
    return numbers.set(key, numbers.size).size - 1;
  };

  for await (const rows of readBody(table, onProgress)) {
    for (const row of rows) {
      const key = keyOf(row);
      const number = key === null ? NO_DOCUMENT : numberOf(key, row);
      remarks.see(row, { continues: extents.firstLines[number] !== undefined });
      owners.push(number);
      if (key === null) continue;

      extend(extents, number, row);
      for (const [index, scale] of scales) scale.see(row.exact?.[index] ?? row.cells[index] ?? '');
    }
  }

  const passes = planPasses(extents, HELD_BYTES);
  if (passes.length > MOST_PASSES) throw new TableFault(tooScattered);
  return { table, owners, lastLines: extents.lastLines, passes, scales, recurring, remarks };
}

function extend({ firstLines, lastLines, sizes }: Extents, number: number, row: Row): void {
  const size = row.cells.reduce((bytes, cell) => bytes + cell.length + 3, 70);
  firstLines[number] ??= row.line;
  lastLines[number] = row.line;
  sizes[number] = (sizes[number] ?? 0) + size;
}
