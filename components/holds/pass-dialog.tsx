'use client';

import { type ReactNode, useState } from 'react';
import { ChoiceField } from '@/components/ui/choice-field';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Textarea } from '@/components/ui/input';
import { announce } from '@/components/ui/toast';
import { useDraft } from '@/components/ui/use-draft';
import { useApiMutation } from '@/lib/client/use-api';
import type { HoldInDetail } from '@/lib/gate/hold-schema';

export function PassDialog(props: { hold: HoldInDetail; onClose: () => void }): ReactNode {
  const { id } = props.hold;
  // The list is kept as it was, so that the choice on screen is the one that is sent.
  const [colleagues] = useState(props.hold.colleagues);
  const [to, setTo] = useState(
    (colleagues.find(({ role }) => role === 'deputy') ?? colleagues[0])?.email ?? '',
  );
  const [note, setNote, clearNote] = useDraft(`passing:${id}`, '');
  const pass = useApiMutation('POST /holds/{id}/pass', {
    onSuccess({ ownerName, owner }) {
      announce(`The hold is now with ${ownerName ?? owner}.`);
      clearNote();
      props.onClose();
    },
  });

  return (
    <Dialog
      title="Pass this hold on"
      description="Agents are told who has it. You can still answer it yourself."
      onClose={props.onClose}
      chordOnly
      error={pass.error}
      submit={{
        label: 'Pass on',
        pending: pass.isPending,
        onSubmit: () => pass.mutate({ params: { id }, body: { to, note } }),
      }}
    >
      <ChoiceField
        label="To"
        options={colleagues.map(({ email, name, role }) => [email, `${name ?? email}, ${role}`])}
        value={to}
        onChange={setTo}
      />
      <Field label="Note" aside="Optional" hint="Anyone who can read the hold sees it, agents too.">
        <Textarea value={note} onChange={(event) => setNote(event.target.value)} />
      </Field>
    </Dialog>
  );
}
