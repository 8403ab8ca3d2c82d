'use client';

import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { useMe } from '@/lib/client/me';
import { personRoles } from '@/lib/core/actor';
import { SESSION_CHANGE, signInToDemo, signInWithPassword } from './session';

export interface SignInAgainProps {
  title: string;
  description: string;
  /** Of the button. */
  label: string;
  onSignedIn: () => void;
  onClose: () => void;
}

export function PasswordDialog({
  title,
  description,
  label,
  onSignedIn,
  onClose,
}: SignInAgainProps): ReactNode {
  const me = useMe();
  const email = me.email ?? '';
  const demoRole = me.desk.demo && personRoles.find((role) => email === `${role}@demo.example`);
  const [password, setPassword] = useState('');
  const signIn = useMutation({
    mutationKey: SESSION_CHANGE,
    mutationFn: () => (demoRole ? signInToDemo(demoRole) : signInWithPassword(email, password)),
    networkMode: 'always',
  });

  return (
    <Dialog
      title={title}
      description={description}
      onClose={onClose}
      error={signIn.error}
      submit={{
        label,
        pending: signIn.isPending,
        // Given here, it does not run if the dialog has been cancelled meanwhile.
        onSubmit: () => signIn.mutate(undefined, { onSuccess: onSignedIn }),
      }}
    >
      {demoRole ? (
        <p className="text-ink-2">The demo’s fictional people need no password.</p>
      ) : (
        <>
          <input hidden readOnly autoComplete="username" value={email} />
          <Field label="Password" hint={`For ${email}.`}>
            <Input
              type="password"
              autoComplete="current-password"
              required
              autoFocus
              value={password}
              onChange={(event) => setPassword(event.target.value)}
            />
          </Field>
        </>
      )}
    </Dialog>
  );
}
