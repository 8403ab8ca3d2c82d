'use client';

import { ArrowRightLeft } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useShortcut } from '@/components/keyboard/use-shortcut';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { fieldErrors } from '@/components/ui/field-errors';
import { Textarea } from '@/components/ui/input';
import { announce } from '@/components/ui/toast';
import { useDraft } from '@/components/ui/use-draft';
import { useApiMutation, useApiQuery } from '@/lib/client/use-api';
import { count } from '@/lib/core/words';
import { HeldList } from './held-list';
import { RecipientField } from './recipient-field';

/** The end of a shift. Without its button, it is only in the command palette. */
export function HandOver({ hasButton }: { hasButton: boolean }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const held = useApiQuery('GET /overview').data?.escalations?.mine ?? 0;
  useShortcut({ label: 'Hand over my shift', enabled: held > 0 }, () => setOpen(true));

  return (
    <>
      {hasButton && held > 0 && (
        <div className="border-b p-1">
          <Button
            variant="quiet"
            icon={ArrowRightLeft}
            className="w-full justify-start"
            onClick={() => setOpen(true)}
          >
            Hand over my shift
          </Button>
        </div>
      )}
      {isOpen && <HandOverDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function HandOverDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [{ to, note }, setDraft, clear] = useDraft('hand-over', { to: '', note: '' });
  const handOver = useApiMutation('POST /shift/hand-over', {
    onSuccess(result) {
      announce(`Handed over ${count(result.count, 'escalation')}.`);
      clear();
      onClose();
    },
  });
  const errors = fieldErrors(handOver.error, ['to', 'note']);

  return (
    <Dialog
      title="Hand over everything that you hold?"
      description="Snoozed escalations go too, and stay snoozed."
      onClose={onClose}
      error={errors.rest}
      submit={{
        label: 'Hand over',
        onSubmit: () => handOver.mutate({ body: { to: to || undefined, note } }),
        pending: handOver.isPending,
      }}
    >
      <HeldList />
      <RecipientField
        value={to}
        onChange={(to) => setDraft({ to, note })}
        nobody="The queue"
        error={errors.at('to')}
      />
      <Field
        label="Note"
        aside="Optional"
        hint="It is left on each case. The agent does not see it."
        error={errors.at('note')}
      >
        <Textarea value={note} onChange={(event) => setDraft({ to, note: event.target.value })} />
      </Field>
    </Dialog>
  );
}
