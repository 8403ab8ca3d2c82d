'use client';

import { useState, type ReactNode } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { fieldErrors } from '@/components/ui/field-errors';
import { Input } from '@/components/ui/input';
import { announce } from '@/components/ui/toast';
import { useMe } from '@/lib/client/me';
import { useApiMutation } from '@/lib/client/use-api';
import type { PersonRole } from '@/lib/core/actor';
import { IssuedLinkDialog } from './issued-link-dialog';
import { RoleChoices } from './role-choices';

export function InviteDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [email, setEmail] = useState('');
  const [name, setName] = useState('');
  const [roles, setRoles] = useState<PersonRole[]>([]);
  const { passwords } = useMe().desk;
  const invite = useApiMutation('POST /people', {
    onSuccess({ person, link }) {
      if (link) return;
      announce(`Added ${person.name}`);
      onClose();
    },
  });
  const errors = fieldErrors(invite.error, ['email', 'name']);

  if (invite.data?.link) {
    return (
      <IssuedLinkDialog name={invite.data.person.name} link={invite.data.link} onClose={onClose} />
    );
  }

  return (
    <Dialog
      title="Invite a person"
      description={
        passwords
          ? 'You get a link to send them, with which they choose a password.'
          : 'They can then use single sign-on with this address.'
      }
      onClose={onClose}
      error={errors.rest}
      submit={{
        label: passwords ? 'Create invitation' : 'Add',
        pending: invite.isPending,
        disabledReason: roles.length === 0 && 'Choose at least one role.',
        onSubmit: () => invite.mutate({ body: { email, name: name.trim() || undefined, roles } }),
      }}
    >
      <Field label="Email" error={errors.at('email')}>
        <Input
          type="email"
          required
          autoComplete="off"
          value={email}
          onChange={(event) => setEmail(event.target.value)}
        />
      </Field>
      <Field label="Name" aside="Optional" error={errors.at('name')}>
        <Input autoComplete="off" value={name} onChange={(event) => setName(event.target.value)} />
      </Field>
      <RoleChoices roles={roles} onChange={setRoles} />
    </Dialog>
  );
}
