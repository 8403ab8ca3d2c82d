'use client';

import type { ReactNode } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Textarea } from '@/components/ui/input';
import { useDraft } from '@/components/ui/use-draft';
import { OvertakenNote } from './overtaken-note';

interface Props {
  current: string[];
  change: { isPending: boolean; error: Error | null };
  onSave: (guidance: string[]) => Promise<unknown>;
  onClose: () => void;
}

export function GuidanceDialog({ current, change, onSave, onClose }: Props): ReactNode {
  const inForce = current.join('\n');
  const [draft, setDraft, discard] = useDraft('guidance', { text: inForce, begunFrom: inForce });
  const rules = draft.text.split('\n').filter((line) => line.trim() !== '');
  const isOvertaken = draft.begunFrom !== inForce && rules.join('\n') !== inForce;

  return (
    <Dialog
      title="Guidance"
      onClose={onClose}
      error={change.error}
      submit={{
        label: 'Save',
        pending: change.isPending,
        // A refusal is shown through `change`.
        onSubmit: () => void onSave(rules).then(discard, () => {}),
      }}
    >
      <Field label="Rules" hint="One to a line.">
        <Textarea
          className="min-h-40"
          value={draft.text}
          onChange={({ target }) => setDraft({ ...draft, text: target.value })}
        />
      </Field>
      {isOvertaken && <OvertakenNote onDiscard={discard}>{inForce}</OvertakenNote>}
    </Dialog>
  );
}
