import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { useApiQuery } from '@/lib/client/use-api';
import { type LineItems, readCellName, writeCellName } from '@/lib/documents/line-items';
import type { Row } from '../rows';
import type { Verdicts } from '../use-verdicts';
import { AddFieldDialog } from './add-field-dialog';
import { AddRowDialog } from './add-row-dialog';

interface AddButtonsProps {
  verdicts: Verdicts;
  /** The name of the field that is being added, which may be blank. */
  adding: string | null;
  onAdding: (name: string | null) => void;
}

export function AddButtons({ verdicts, adding, onAdding }: AddButtonsProps): ReactNode {
  const { rows, blocks, current, faults, finalType } = verdicts;
  const [isAddingRow, setAddingRow] = useState(false);
  const tables = blocks.filter((block) => block.kind === 'table');
  const inFocus = current && readCellName(current.name)?.table;
  const table = tables.find(({ name }) => name === inFocus) ?? tables[0];

  const names = rows.map(({ name }) => name);
  const isAbsent = (name: string): boolean => !names.includes(name);
  const required =
    faults
      ?.flatMap(({ code, fields = [] }) => (code === 'missing_field' ? fields : []))
      .filter(isAbsent) ?? [];

  const params = { name: finalType };
  const type = useApiQuery('GET /document-types/{name}', { params }, { enabled: adding !== null });
  const usual = type.data?.segments.map(({ segment }) => segment.replaceAll('[]', '[0]')) ?? [];

  return (
    <div className="flex flex-wrap">
      <Button variant="quiet" icon={Plus} shortcut="A" onClick={() => onAdding(required[0] ?? '')}>
        Add a missed field
      </Button>
      {table && (
        <Button variant="quiet" icon={Plus} shortcut="Shift+A" onClick={() => setAddingRow(true)}>
          Add a row to {table.name}
        </Button>
      )}
      {adding !== null && (
        <AddFieldDialog
          names={names}
          suggestions={[
            ...new Set([...required, ...usual.filter(isAbsent), ...(table ? gapsOf(table) : [])]),
          ]}
          initialName={adding}
          onAdd={verdicts.add}
          onClose={() => onAdding(null)}
        />
      )}
      {isAddingRow && table && (
        <AddRowDialog table={table} onAdd={verdicts.add} onClose={() => setAddingRow(false)} />
      )}
    </div>
  );
}

function gapsOf({ name: table, columns, rows }: LineItems<Row>): string[] {
  return rows.flatMap(({ number: row, cells }) =>
    columns.flatMap((column, index) => (cells[index] ? [] : writeCellName({ table, row, column }))),
  );
}
