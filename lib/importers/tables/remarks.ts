import type { Warning } from '../reading';
import { columnLetters, quote, type Sheet } from './sheet';
import type { Survey } from './survey';

/** What was decided about a table that its author may not have meant. */
export function remarksOn({ table, unread, firstContinued, lastLines }: Survey): Warning[] {
  const { columns, header, layout, at } = table;
  const remarks: Warning[] = [];

  const names = [...unread]
    .toSorted((one, other) => one - other)
    .map((index) => quote(columns[index]?.header ?? `(column ${columnLetters(index)})`));
  if (names.length > 0) {
    const listed = names.slice(0, 10).join(', ') + (names.length > 10 ? ' and more' : '');
    remarks.push({ line: header.line, warning: `Columns that were not read: ${listed}.` });
  }
  if (firstContinued !== undefined) {
    const warning =
      'Rows without an id, such as this one, were read as part of the document above.';
    remarks.push({ line: firstContinued, warning });
  }
  if (layout === 'row-per-field' && (at.id ?? at.file) === undefined && lastLines.length > 1) {
    const warning =
      'The table has no "id" column, so a new document starts wherever the first field comes ' +
      'again or the type changes.';
    remarks.push({ line: header.line, warning });
  }
  return remarks;
}

export function remarkOnSkipped({ name, isHidden }: Sheet): Warning {
  const why = isHidden ? 'it is hidden' : 'its headers are not those of a table of documents';
  return { line: null, sheet: name, warning: `This sheet was not read: ${why}.` };
}
