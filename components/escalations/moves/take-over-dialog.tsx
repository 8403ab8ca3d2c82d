'use client';

import type { ReactNode } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { fieldErrors } from '@/components/ui/field-errors';
import { Textarea } from '@/components/ui/input';
import { useDraft } from '@/components/ui/use-draft';
import { useApiMutation } from '@/lib/client/use-api';
import { useRefusal } from '../use-refusal';
import { closeWith, type MoveDialogProps } from './move-dialog';

export function TakeOverDialog({ escalation, onClose }: MoveDialogProps): ReactNode {
  const { id, holder } = escalation;
  const [reason, setReason, clear] = useDraft(`take-over:${id}`, '');
  const takeOver = useApiMutation('POST /escalations/{id}/take-over', { onSuccess: clear });
  const errors = fieldErrors(takeOver.error, ['reason']);

  return (
    <Dialog
      title={holder ? `Take over from ${holder.name}?` : 'Take over?'}
      description="They can then no longer reply or decide. They see your reason; the agent does not."
      onClose={onClose}
      error={errors.rest}
      submit={{
        label: 'Take over',
        onSubmit: () =>
          takeOver.mutate({ params: { id }, body: { reason } }, closeWith(onClose, 'Taken over.')),
        pending: takeOver.isPending,
        disabledReason:
          useRefusal(escalation)('takeOver') ?? (!reason.trim() && 'Give a reason first.'),
      }}
    >
      <Field label="Reason" error={errors.at('reason')}>
        <Textarea autoFocus value={reason} onChange={(event) => setReason(event.target.value)} />
      </Field>
    </Dialog>
  );
}
