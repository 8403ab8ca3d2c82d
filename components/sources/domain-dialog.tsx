'use client';

import { type ReactNode, useState } from 'react';
import { fieldErrors } from '@/components/ui/field-errors';
import { announce } from '@/components/ui/toast';
import { useApiMutation } from '@/lib/client/use-api';
import { MembersField, toEmails } from './members-field';
import { PolicyDialog, type PolicyFormProps } from './policy-dialog';

export function DomainDialog(props: PolicyFormProps): ReactNode {
  const stored = props.policy.domains.find(({ key }) => key === props.name);
  const [owners, setOwners] = useState(stored?.owners.join(', ') ?? '');
  const [deputies, setDeputies] = useState(stored?.deputies.join(', ') ?? '');
  const save = useApiMutation('PUT /domains/{key}', {
    onSuccess({ key, warnings: [warning] }) {
      announce(`Saved ${key}. ${warning ?? ''}`, warning ? 'neutral' : 'ok');
      props.onClose();
    },
  });
  const errors = fieldErrors(save.error, ['owners', 'deputies']);
  const body = { owners: toEmails(owners), deputies: toEmails(deputies) };

  return (
    <PolicyDialog
      {...props}
      kind="domain"
      description="An area of authority. Its people sign records and answer for its holds."
      example="data-integrity"
      pending={save.isPending}
      error={errors.rest}
      onSubmit={(key) => save.mutate({ params: { key }, body })}
    >
      <MembersField
        label="Owners"
        hint="Email addresses, with commas between. To sign, each needs the owner role."
        error={errors.at('owners')}
        value={owners}
        onChange={setOwners}
      />
      <MembersField
        label="Deputies"
        hint="Optional. They may sign, but not write records."
        error={errors.at('deputies')}
        value={deputies}
        onChange={setDeputies}
      />
    </PolicyDialog>
  );
}
