'use client';

import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { ErrorNote } from '@/components/ui/error-note';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { leaveFor, signInWithPassword } from './session';
import { useEntryForm } from './use-entry-form';

export function SignInForm({ next, isPrimary }: { next: string; isPrimary: boolean }): ReactNode {
  const { action, values, error, isPending } = useEntryForm(
    async ({ email = '', password = '' }) => {
      await signInWithPassword(email, password);
      await leaveFor(next);
    },
  );

  return (
    <form action={action} className="flex flex-col gap-3">
      <Field label="Email">
        <Input
          name="email"
          type="email"
          autoComplete="username"
          required
          autoFocus={isPrimary}
          defaultValue={values.email}
        />
      </Field>
      <Field label="Password">
        <Input name="password" type="password" autoComplete="current-password" required />
      </Field>
      <ErrorNote error={error} />
      <Button
        type="submit"
        variant={isPrimary ? 'primary' : 'default'}
        pending={isPending}
        className="mt-1 h-8.5"
      >
        Sign in
      </Button>
    </form>
  );
}
