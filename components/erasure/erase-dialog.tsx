'use client';

import { Eraser, Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Checkbox } from '@/components/ui/checkbox';
import { Dialog } from '@/components/ui/dialog';
import { Note } from '@/components/ui/note';
import { announce } from '@/components/ui/toast';
import { useApiMutation } from '@/lib/client/use-api';
import { count, listSome } from '@/lib/core/words';
import type { ErasurePreview, ErasureSubject } from '@/lib/erasure/schema';

interface Props {
  subject: ErasureSubject;
  preview: ErasurePreview;
  onErased: () => void;
  onClose: () => void;
}

export function EraseDialog({ subject, preview, onErased, onClose }: Props): ReactNode {
  const { cases, documents, candidateOn, mentionedOn, seen } = preview;
  const [endWork, setEndWork] = useState(false);
  const erase = useApiMutation('POST /erasures', {
    onSuccess(erased) {
      announce(`Erased ${count(erased.cases, 'case')} and ${count(erased.documents, 'document')}`);
      onErased();
      onClose();
    },
  });
  const unfinished = Object.entries(preview.unfinished)
    .filter(([, amount]) => amount > 0)
    .map(([plural, amount]) => count(amount, plural.slice(0, -1)));

  const mentions = mentionedOn.length > 0 && (
    <Note tone="warn" icon={Search}>
      “{subject.name}” also appears on {listSome(mentionedOn, 20)}, which this leaves alone. Erase
      each as a case if it is about the same person.
    </Note>
  );
  if (cases.length + documents + candidateOn.length === 0) {
    return (
      <Dialog
        title="Nothing to erase"
        description={`There is no ${subject.kind} “${subject.name}”. Check the spelling.`}
        onClose={onClose}
      >
        {mentions}
      </Dialog>
    );
  }

  return (
    <Dialog
      title={`Erase the ${subject.kind} ${subject.name}?`}
      description="This cannot be undone. Backups, and systems that were sent the data, keep their copies."
      chordOnly
      error={erase.error}
      onClose={onClose}
      submit={{
        label: 'Erase for good',
        icon: Eraser,
        pending: erase.isPending,
        disabledReason:
          unfinished.length > 0 &&
          !endWork &&
          'Agree to end the unfinished work, or let it finish first.',
        onSubmit: () => erase.mutate({ body: { ...subject, endWork, seen } }),
      }}
    >
      <ul aria-label="What goes" className="list-disc space-y-1 pl-5 wrap-anywhere">
        {cases.length > 0 && (
          <li>
            <b>{count(cases.length, 'case')}</b>, with transcripts, facts, notes, records and
            attachments: {listSome(cases, 20)}
          </li>
        )}
        {documents > 0 && (
          <li>
            <b>{count(documents, 'document')}</b>, with values and pages. Accuracy figures stay as
            they are.
          </li>
        )}
        {candidateOn.length > 0 && (
          <li>Their entry among the matching customers on {listSome(candidateOn, 20)}</li>
        )}
      </ul>
      {mentions}
      {unfinished.length > 0 && (
        <Checkbox
          label={`End the unfinished work: ${listSome(unfinished)}`}
          hint="Whoever is working on it loses it, and nothing is decided."
          checked={endWork}
          onChange={({ target }) => setEndWork(target.checked)}
        />
      )}
    </Dialog>
  );
}
