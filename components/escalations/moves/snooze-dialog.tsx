'use client';

import { type ReactNode, useState } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { timeFormats } from '@/components/ui/format-time';
import { Input } from '@/components/ui/input';
import { RadioGroup } from '@/components/ui/radio-group';
import { useApiMutation } from '@/lib/client/use-api';
import { HOUR, later, MINUTE } from '@/lib/core/time';
import { useRefusal } from '../use-refusal';
import { closeWith, type MoveDialogProps } from './move-dialog';

const choices: Record<string, (now: Date) => Date> = {
  'For 30 minutes': (now) => later(now, 30 * MINUTE),
  'For 2 hours': (now) => later(now, 2 * HOUR),
  'Until 09:00 tomorrow': (now) =>
    new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1, 9),
};
const OTHER = 'Until another time';

export function SnoozeDialog({ escalation, onClose }: MoveDialogProps): ReactNode {
  const [choice, setChoice] = useState('For 30 minutes');
  const [typed, setTyped] = useState('');
  const snooze = useApiMutation('POST /escalations/{id}/snooze');

  function submit(): void {
    const until = choices[choice]?.(new Date()) ?? new Date(typed);
    snooze.mutate(
      { params: { id: escalation.id }, body: { until: until.toISOString() } },
      closeWith(onClose, `Snoozed until ${timeFormats.dateTime.format(until)}.`),
    );
  }

  const isMissing = choice === OTHER && Number.isNaN(Date.parse(typed));
  return (
    <Dialog
      title="Snooze this escalation?"
      description="It stays yours, and the agent stays silent. A message from the customer wakes it early."
      onClose={onClose}
      error={snooze.error?.detailAt('/until') ?? snooze.error}
      submit={{
        label: 'Snooze',
        onSubmit: submit,
        pending: snooze.isPending,
        disabledReason: useRefusal(escalation)('snooze') ?? (isMissing && 'Choose a time first.'),
      }}
    >
      <RadioGroup
        label="How long"
        options={[...Object.keys(choices), OTHER].map((label) => [label, label])}
        value={choice}
        onChange={setChoice}
      />
      {choice === OTHER && (
        <Field label="Wake at">
          <Input
            type="datetime-local"
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
        </Field>
      )}
    </Dialog>
  );
}
