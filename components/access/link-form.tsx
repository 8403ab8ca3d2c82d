'use client';

import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { ErrorNote } from '@/components/ui/error-note';
import { Field } from '@/components/ui/field';
import { fieldErrors } from '@/components/ui/field-errors';
import { Input } from '@/components/ui/input';
import { api } from '@/lib/client/api';
import type { ApiResponse } from '@/lib/client/routes';
import { NewPasswordField } from './new-password-field';
import { leaveFor, signInWithPassword } from './session';
import { useEntryForm } from './use-entry-form';

interface LinkFormProps {
  token: string;
  link: ApiResponse<'GET /links/{token}'>;
  submitLabel: string;
}

export function LinkForm({ token, link, submitLabel }: LinkFormProps): ReactNode {
  const { action, values, error, isPending } = useEntryForm(
    async ({ name, email, password = '' }) => {
      const person = await api('POST /links/{token}', {
        params: { token },
        body: { name, email, password },
      });
      // The link is used up by now, so the sign-in page is the only way to try again.
      await signInWithPassword(person.email, password).then(
        () => leaveFor('/'),
        () => leaveFor('/sign-in'),
      );
    },
  );
  const errors = fieldErrors(error, ['name', 'email', 'password']);

  return (
    <form action={action} className="flex flex-col gap-3">
      {link.kind !== 'reset' && (
        <Field label="Name" error={errors.at('name')}>
          <Input
            name="name"
            autoComplete="name"
            required
            autoFocus
            defaultValue={values.name ?? link.name ?? ''}
          />
        </Field>
      )}
      <Field label="Email" error={errors.at('email')}>
        <Input
          name="email"
          type="email"
          autoComplete="username"
          required
          readOnly={link.email !== null}
          defaultValue={link.email ?? values.email}
          className="read-only:border-line read-only:bg-fill"
        />
      </Field>
      <NewPasswordField
        label={link.kind === 'reset' ? 'New password' : 'Password'}
        autoFocus={link.kind === 'reset'}
        defaultValue={values.password}
        error={errors.at('password')}
      />
      <ErrorNote error={errors.rest} />
      <Button type="submit" variant="primary" pending={isPending} className="mt-1 h-8.5">
        {submitLabel}
      </Button>
    </form>
  );
}
