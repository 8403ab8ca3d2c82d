import { type ReactNode, useState } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { fieldName } from '@/lib/documents/schema';

interface AddFieldDialogProps {
  /** The fields that the document has. */
  names: string[];
  onAdd: (name: string, value: string) => void;
  onClose: () => void;
}

export function AddFieldDialog({ names, onAdd, onClose }: AddFieldDialogProps): ReactNode {
  const [typedName, setName] = useState('');
  const [value, setValue] = useState('');
  const name = typedName.trim();
  const taken = names.includes(name) ? 'The document has this field. Edit it there.' : null;
  const lacking = name && value.trim() ? null : 'Give a name and a value.';

  function add(): void {
    onAdd(name, value);
    onClose();
  }

  return (
    <Dialog
      title="Add a missed field"
      description="It is on the document, and the extractor did not report it."
      submit={{ label: 'Add', onSubmit: add, disabledReason: taken ?? lacking }}
      onClose={onClose}
    >
      <Field label="Name" hint="As the extractor names it on other documents." error={taken}>
        <Input
          value={typedName}
          maxLength={fieldName.maxLength ?? undefined}
          autoCapitalize="none"
          className="font-mono"
          onChange={(event) => setName(event.target.value)}
        />
      </Field>
      <Field label="Value">
        <Input
          value={value}
          autoCapitalize="none"
          className="font-mono"
          onChange={(event) => setValue(event.target.value)}
        />
      </Field>
    </Dialog>
  );
}
