'use client';

import { type ReactNode, useState } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { fieldErrors } from '@/components/ui/field-errors';
import { Input } from '@/components/ui/input';
import { useApiMutation } from '@/lib/client/use-api';

export function IssueDialog({
  caseKey,
  onClose,
}: {
  caseKey: string;
  onClose: () => void;
}): ReactNode {
  const [name, setName] = useState('');
  const add = useApiMutation('POST /cases/{key}/issues', { onSuccess: onClose });
  const errors = fieldErrors(add.error, ['items']);

  return (
    <Dialog
      title="Add an issue"
      description="Another matter in this case, with its own facts and status."
      onClose={onClose}
      error={errors.rest}
      submit={{
        label: 'Add',
        pending: add.isPending,
        onSubmit: () => add.mutate({ params: { key: caseKey }, body: { items: [{ name }] } }),
      }}
    >
      <Field label="Name" error={errors.at('items')}>
        <Input autoComplete="off" value={name} onChange={(event) => setName(event.target.value)} />
      </Field>
    </Dialog>
  );
}
