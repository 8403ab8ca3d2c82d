'use client';

import { type ReactNode, useId } from 'react';
import { Button } from '@/components/ui/button';
import { Table, TableHead, Th } from '@/components/ui/table';
import type { TableInspection } from '@/lib/importers/tables/inspect-table';
import { type ColumnMapping, type Layout, withChoice } from '@/lib/importers/tables/mapping';
import { ColumnRow } from './column-row';

interface ColumnMappingFormProps {
  inspection: TableInspection;
  mapping?: ColumnMapping;
  onChange: (mapping: ColumnMapping) => void;
}

const layoutHints: Record<Layout, string> = {
  'row-per-field': 'Read as a row per field, because a column holds the field name.',
  'row-per-document':
    'Read as a row per document. If each row is one field, choose “Field name” for its column.',
};

/** What each column of a table holds, for a person to change. */
export function ColumnMappingForm({
  inspection: { layout, columns },
  mapping = [],
  onChange,
}: ColumnMappingFormProps): ReactNode {
  const fieldListId = useId();
  if (!layout) return null;

  const choices = new Map(mapping.map((choice) => [choice.header, choice]));
  const fields = new Set(columns.flatMap(({ field }) => field ?? []));
  return (
    <div className="flex min-w-0 flex-col gap-2">
      <div className="flex min-h-8 flex-wrap items-center justify-between gap-x-4 gap-y-1">
        <p className="text-ink-2">{layoutHints[layout]}</p>
        <Button
          disabledReason={mapping.length === 0 && 'No column has been changed.'}
          onClick={() => onChange([])}
        >
          Reset columns
        </Button>
      </div>
      <div className="overflow-hidden rounded-md border">
        <Table label="Columns" className="min-w-152 table-fixed">
          <TableHead>
            <Th>Column</Th>
            <Th className="w-48">Holds</Th>
            {layout === 'row-per-document' && <Th>Of the field</Th>}
            <Th>Examples</Th>
          </TableHead>
          <tbody>
            {columns.map((column) => (
              <ColumnRow
                key={column.header}
                // The choice shows at once, while the file is still being read again.
                column={{ ...column, ...choices.get(column.header) }}
                layout={layout}
                fieldListId={fieldListId}
                onChoose={(choice) => onChange(withChoice(mapping, choice, column.field))}
              />
            ))}
          </tbody>
        </Table>
      </div>
      <datalist id={fieldListId}>
        {[...fields].map((field) => (
          <option key={field} value={field} />
        ))}
      </datalist>
    </div>
  );
}
