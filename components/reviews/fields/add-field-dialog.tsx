import { type ReactNode, useState } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Input, SuggestingInput } from '@/components/ui/input';
import { fieldName } from '@/lib/documents/schema';
import type { Verdicts } from '../use-verdicts';

interface AddFieldDialogProps {
  /** The fields that the document has. */
  names: string[];
  /** Names that it might have had, and the one to start with. */
  suggestions: string[];
  initialName: string;
  onAdd: Verdicts['add'];
  onClose: () => void;
}

export function AddFieldDialog({
  names,
  suggestions,
  initialName,
  onAdd,
  onClose,
}: AddFieldDialogProps): ReactNode {
  const [typedName, setName] = useState(initialName);
  const [value, setValue] = useState('');
  const name = typedName.trim();
  const taken = names.includes(name) ? 'The document has this field. Edit it there.' : null;
  const lacking = name && value.trim() ? null : 'Give a name and a value.';

  function add(): void {
    onAdd([{ name, value }]);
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
        <SuggestingInput
          value={typedName}
          suggestions={suggestions}
          maxLength={fieldName.maxLength ?? undefined}
          autoCapitalize="none"
          className="font-mono"
          onChange={(event) => setName(event.target.value)}
        />
      </Field>
      <Field label="Value">
        <Input
          autoFocus={initialName !== ''}
          value={value}
          autoCapitalize="none"
          className="font-mono"
          onChange={(event) => setValue(event.target.value)}
        />
      </Field>
    </Dialog>
  );
}
