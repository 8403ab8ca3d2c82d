'use client';

import type { ReactNode } from 'react';
import { useTeams } from '@/components/teams/use-teams';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { fieldErrors } from '@/components/ui/field-errors';
import { Textarea } from '@/components/ui/input';
import { useDraft } from '@/components/ui/use-draft';
import { useApiMutation } from '@/lib/client/use-api';
import { useRefusal } from '../use-refusal';
import { closeWith, type MoveDialogProps } from './move-dialog';
import { RecipientField } from './recipient-field';

export function TransferDialog({ escalation, onClose }: MoveDialogProps): ReactNode {
  const { id } = escalation;
  const [{ to, note }, setDraft, clear] = useDraft(`transfer:${id}`, { to: '', note: '' });
  const transfer = useApiMutation('POST /escalations/{id}/transfer', { onSuccess: clear });
  const teams = useTeams().data?.items ?? [];
  const errors = fieldErrors(transfer.error, ['to', 'note']);
  const missing = to ? !note.trim() && 'Write a note first.' : 'Choose who should have it.';

  function submit(): void {
    const body = teams.some((team) => team.id === to) ? { team: to, note } : { to, note };
    transfer.mutate({ params: { id }, body }, closeWith(onClose, 'Transferred.'));
  }

  return (
    <Dialog
      title="Transfer this escalation?"
      onClose={onClose}
      error={errors.rest}
      submit={{
        label: 'Transfer',
        onSubmit: submit,
        pending: transfer.isPending,
        disabledReason: useRefusal(escalation)('transfer') ?? missing,
      }}
    >
      <RecipientField
        value={to}
        onChange={(to) => setDraft({ to, note })}
        nobody="Choose…"
        error={errors.at('to')}
      >
        {teams.length > 0 && (
          <optgroup label="A team’s queue">
            {teams.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </optgroup>
        )}
      </RecipientField>
      <Field
        label="Note"
        hint="What they need, so that the customer repeats nothing. The agent does not see it."
        error={errors.at('note')}
      >
        <Textarea value={note} onChange={(event) => setDraft({ to, note: event.target.value })} />
      </Field>
    </Dialog>
  );
}
