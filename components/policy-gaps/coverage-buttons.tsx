'use client';

import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { fieldErrors } from '@/components/ui/field-errors';
import { Input } from '@/components/ui/input';
import { announce } from '@/components/ui/toast';
import { useApiMutation } from '@/lib/client/use-api';
import { count } from '@/lib/core/words';

interface Props {
  ids: string[];
  onDone: () => void;
}

const noneChosen = 'Tick one or more gaps first.';

export function CoverButton({ ids, onDone }: Props): ReactNode {
  // The dialog keeps the gaps that it was opened for, whatever happens to the list behind it.
  const [covering, setCovering] = useState<string[] | null>(null);
  return (
    <>
      <Button
        variant="primary"
        shortcut="C"
        disabledReason={ids.length === 0 && noneChosen}
        onClick={() => setCovering(ids)}
      >
        Mark as covered
      </Button>
      {covering && <CoverDialog ids={covering} onDone={onDone} onClose={() => setCovering(null)} />}
    </>
  );
}

function CoverDialog({ ids, onDone, onClose }: Props & { onClose: () => void }): ReactNode {
  const [reference, setReference] = useState('');
  const cover = useApiMutation('POST /policy-gaps/cover', {
    onSuccess({ items }) {
      announce(`Marked ${count(items.length, 'gap')} as covered`);
      onDone();
      onClose();
    },
  });
  const errors = fieldErrors(cover.error, ['reference']);

  return (
    <Dialog
      title={`Mark ${count(ids.length, 'gap')} as covered`}
      description="You can undo this under Covered."
      onClose={onClose}
      error={errors.rest}
      submit={{
        label: 'Mark as covered',
        pending: cover.isPending,
        disabledReason: reference.trim() === '' && 'Say where the policy is written first.',
        onSubmit: () => cover.mutate({ body: { ids, reference } }),
      }}
    >
      <Field
        label="Where the policy is written"
        hint="A section, a document or an address."
        error={errors.at('reference')}
      >
        <Input autoFocus value={reference} onChange={({ target }) => setReference(target.value)} />
      </Field>
    </Dialog>
  );
}

export function UncoverButton({ ids, onDone }: Props): ReactNode {
  const uncover = useApiMutation('POST /policy-gaps/uncover', {
    onSuccess({ items }) {
      announce(`Marked ${count(items.length, 'gap')} as not covered`);
      onDone();
    },
  });
  const onError = (error: Error): void => announce(error.message, 'danger');

  return (
    <Button
      shortcut="U"
      pending={uncover.isPending}
      disabledReason={ids.length === 0 && noneChosen}
      onClick={() => uncover.mutate({ body: { ids } }, { onError })}
    >
      Mark as not covered
    </Button>
  );
}
