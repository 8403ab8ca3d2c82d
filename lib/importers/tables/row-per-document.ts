import { groupBy } from '@/lib/core/group-by';
import type { DraftField } from '../reading';
import { build, type Builder, refuse } from './build-document';
import { readField } from './read-row';
import type { Row } from './sheet';
import type { Survey } from './survey';

export function fromDocumentRows(survey: Survey): Builder {
  const { table } = survey;
  const used = table.columns.filter(({ role }) => role !== 'ignore');
  const fields = groupBy(
    used.filter(({ field }) => field),
    ({ field = '' }) => field,
  ).map((columns) => ({
    name: columns[0].field ?? '',
    columns,
    at: Object.fromEntries(columns.map(({ role, index }) => [role, index])),
  }));
  const readAll = (row: Row): DraftField[] =>
    fields
      .filter(({ columns }) => columns.some(({ index }) => row.cells[index]))
      .map(({ name, at }) => readField(survey, row, name, at));

  return (rows) => {
    const [first] = rows;
    const differs = (row: Row): boolean =>
      used.some(({ index }) => (row.cells[index] ?? '') !== (first.cells[index] ?? ''));
    const other = rows.find(differs);
    if (!other) return rows.flatMap((row) => build(table, [row], readAll));

    const detail =
      `This row has the id of row ${first.line}, with other content. Give each document one row. ` +
      'If the table has a row per field, map its "field" and "value" columns.';
    return [refuse(table, rows, other.line, detail)];
  };
}
