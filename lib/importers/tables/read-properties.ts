import { quote } from '@/lib/core/words';
import type { DraftDocument } from '../reading';
import type { documentRoles } from './mapping';
import { exactCellOf } from './read-row';
import { type Row, TableFault } from './sheet';
import { cellOf, type Table } from './table';

export type Properties = Omit<DraftDocument, 'fields'> & { file?: string };

type SingleRole = Exclude<(typeof documentRoles)[number], 'flags'>;
const singleRoles: SingleRole[] = [
  'id',
  'documentType',
  'extractor',
  'case',
  'dueAt',
  'file',
  'sourceText',
];

/** What a document's rows say of it as a whole. One row is enough to say a thing. */
export function readProperties(table: Table, rows: [Row, ...Row[]]): Properties {
  const properties: Properties = {};
  for (const role of singleRoles) {
    const value = agreedValue(table, rows, role);
    if (value) properties[role] = value;
  }

  const flags = rows
    .flatMap((row) => cellOf(table, row, 'flags').split(/[,;|\n]/))
    .map((flag) => flag.trim());
  if (flags.some(Boolean)) properties.flags = [...new Set(flags.filter(Boolean))];

  const fault = table.at.id === undefined ? null : faultOfId(properties.id);
  if (fault) throw new TableFault(fault, rows[0].line);
  return properties;
}

function agreedValue(table: Table, rows: Row[], role: SingleRole): string | undefined {
  if (table.at[role] === undefined) return undefined;
  // A date cell may look like 03/04/26, but it stores one certain day.
  const read = (row: Row): string => (role === 'dueAt' ? exactCellOf : cellOf)(table, row, role);
  const first = rows.find(read);
  const other = first && rows.find((row) => read(row) && read(row) !== read(first));
  if (!other) return first && read(first);

  throw new TableFault(
    `The ${role} is ${quote(read(other))} here, but ${quote(read(first))} in row ${first.line} ` +
      'of the same document. Make them the same.',
    other.line,
  );
}

function faultOfId(id: string | undefined): string | null {
  if (!id) return 'This row has no id. Write one, or remove the row.';
  if (/^\d(?:[.,]\d+)?E\+\d+$/.test(id)) {
    return (
      `The id ${quote(id)} is a long number that a spreadsheet has rounded. ` +
      'Format the column as text, and enter the ids again.'
    );
  }
  return null;
}
