'use client';

import { useState, type ReactNode } from 'react';
import { keyRoleHints } from '@/components/access/role-hints';
import { roleNames } from '@/lib/core/role-names';
import { Checkbox } from '@/components/ui/checkbox';
import { CommandBlock } from '@/components/ui/command-block';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { fieldErrors } from '@/components/ui/field-errors';
import { Input } from '@/components/ui/input';
import { Note } from '@/components/ui/note';
import { scopeKindOf } from '@/lib/access/key-scopes';
import type { ApiResponse } from '@/lib/client/routes';
import { useApiMutation } from '@/lib/client/use-api';
import { keyRoles, type KeyRole } from '@/lib/core/actor';
import { humanize } from '@/lib/core/words';

export function CreateKeyDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [name, setName] = useState('');
  const [role, setRole] = useState<KeyRole>('agent');
  const [scopeText, setScopeText] = useState('');
  const create = useApiMutation('POST /keys');
  if (create.data) return <CreatedKeyDialog created={create.data} onClose={onClose} />;

  const scopeKind = scopeKindOf[role];
  const scopes = scopeText
    .split(',')
    .map((scope) => scope.trim())
    .filter(Boolean);
  const body = { name, role, ...(scopeKind && { [scopeKind]: scopes }) };
  const errors = fieldErrors(create.error, scopeKind ? ['name', scopeKind] : ['name']);

  return (
    <Dialog
      title="Create a key"
      onClose={onClose}
      error={errors.rest}
      submit={{
        label: 'Create key',
        pending: create.isPending,
        disabledReason: scopeKind && scopes.length === 0 && `Name the ${scopeKind} that it covers.`,
        onSubmit: () => create.mutate({ body }),
      }}
    >
      <Field
        label="Name"
        hint="Shown beside everything that it does, such as support-agent."
        error={errors.at('name')}
      >
        <Input
          required
          autoComplete="off"
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
      </Field>
      <fieldset className="flex flex-col gap-2">
        <legend className="mb-1.5 font-medium">Role</legend>
        {keyRoles.map((option) => (
          <Checkbox
            key={option}
            type="radio"
            name="role"
            label={roleNames[option]}
            hint={keyRoleHints[option]}
            checked={option === role}
            onChange={() => setRole(option)}
          />
        ))}
      </fieldset>
      {scopeKind && (
        <Field
          label={humanize(scopeKind)}
          hint="Their keys, with commas between."
          error={errors.at(scopeKind)}
        >
          <Input
            autoComplete="off"
            className="font-mono"
            value={scopeText}
            onChange={(event) => setScopeText(event.target.value)}
          />
        </Field>
      )}
    </Dialog>
  );
}

interface CreatedKeyDialogProps {
  created: ApiResponse<'POST /keys'>;
  onClose: () => void;
}

function CreatedKeyDialog({ created, onClose }: CreatedKeyDialogProps): ReactNode {
  return (
    <Dialog
      title={`Key for ${created.key.name}`}
      description={
        <>
          Send it in the header <code>Authorization: Bearer KEY</code>.
        </>
      }
      closeLabel="Done"
      onClose={onClose}
    >
      <CommandBlock label="key" command={created.token} />
      <Note tone="warn">
        <b>Copy it now: it is not shown again.</b> If it is lost, revoke it and create another.
      </Note>
    </Dialog>
  );
}
