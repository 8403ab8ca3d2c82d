'use client';

import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Textarea } from '@/components/ui/input';
import { Note } from '@/components/ui/note';
import { useDraft } from '@/components/ui/use-draft';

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
      {isOvertaken && (
        <Note tone="warn" icon={TriangleAlert}>
          <b>The rules have changed since you began.</b> Saving replaces these:
          <p className="my-1.5 whitespace-pre-wrap">{inForce}</p>
          <Button onClick={discard}>Start again from them</Button>
        </Note>
      )}
    </Dialog>
  );
}
