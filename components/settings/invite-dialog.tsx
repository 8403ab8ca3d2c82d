'use client';

import { useState, type ReactNode } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { fieldErrors } from '@/components/ui/field-errors';
import { Input } from '@/components/ui/input';
import { useApiMutation } from '@/lib/client/use-api';
import type { PersonRole } from '@/lib/core/actor';
import { IssuedLinkDialog } from './issued-link-dialog';
import { RoleChoices } from './role-choices';

export function InviteDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [email, setEmail] = useState('');
  const [name, setName] = useState('');
  const [roles, setRoles] = useState<PersonRole[]>([]);
  const invite = useApiMutation('POST /people');
  const errors = fieldErrors(invite.error, ['email', 'name']);

  if (invite.data?.link) {
    return (
      <IssuedLinkDialog name={invite.data.person.name} link={invite.data.link} onClose={onClose} />
    );
  }

  return (
    <Dialog
      title="Invite a person"
      description="You get a link to send them, with which they choose a password."
      onClose={onClose}
      error={errors.rest}
      submit={{
        label: 'Create invitation',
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
