import { type ReactNode, useState } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { type LineItems, writeCellName } from '@/lib/documents/line-items';
import type { Verdicts } from '../use-verdicts';

interface AddRowDialogProps {
  table: LineItems<unknown>;
  onAdd: Verdicts['add'];
  onClose: () => void;
}

export function AddRowDialog({ table, onAdd, onClose }: AddRowDialogProps): ReactNode {
  const [values, setValues] = useState(new Map<string, string>());
  const row = (table.rows.at(-1)?.number ?? -1) + 1;
  const filled = table.columns
    .map((column) => ({
      name: writeCellName({ table: table.name, row, column }),
      value: values.get(column)?.trim() ?? '',
    }))
    .filter(({ value }) => value !== '');

  function add(): void {
    onAdd(filled);
    onClose();
  }

  return (
    <Dialog
      title={`Add a row to ${table.name}`}
      description="Leave out the columns that it does not have."
      submit={{
        label: 'Add',
        onSubmit: add,
        disabledReason: filled.length === 0 && 'Fill in a column.',
      }}
      onClose={onClose}
    >
      {table.columns.map((column) => (
        <Field key={column} label={<code>{column}</code>}>
          <Input
            value={values.get(column) ?? ''}
            autoCapitalize="none"
            className="font-mono"
            onChange={(event) => setValues(new Map(values).set(column, event.target.value))}
          />
        </Field>
      ))}
    </Dialog>
  );
}
