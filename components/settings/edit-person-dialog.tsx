'use client';

import { useState, type ReactNode } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { fieldErrors } from '@/components/ui/field-errors';
import { Input } from '@/components/ui/input';
import { announce } from '@/components/ui/toast';
import type { ListItem } from '@/lib/client/routes';
import { useApiMutation } from '@/lib/client/use-api';
import { RoleChoices } from './role-choices';

interface EditPersonDialogProps {
  person: ListItem<'GET /people'>;
  onClose: () => void;
}

export function EditPersonDialog({ person, onClose }: EditPersonDialogProps): ReactNode {
  const [name, setName] = useState(person.name);
  const [roles, setRoles] = useState(person.roles);
  const change = useApiMutation('PATCH /people/{id}', {
    onSuccess(saved) {
      announce(`Saved ${saved.name}`);
      onClose();
    },
  });
  const errors = fieldErrors(change.error, ['name']);

  return (
    <Dialog
      title={`Edit ${person.name}`}
      description={person.email}
      onClose={onClose}
      error={errors.rest}
      submit={{
        label: 'Save',
        pending: change.isPending,
        disabledReason: roles.length === 0 && 'Choose at least one role.',
        onSubmit: () => change.mutate({ params: { id: person.id }, body: { name, roles } }),
      }}
    >
      <Field label="Name" error={errors.at('name')}>
        <Input
          required
          autoComplete="off"
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
      </Field>
      <RoleChoices roles={roles} onChange={setRoles} />
    </Dialog>
  );
}
