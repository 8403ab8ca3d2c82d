'use client';

import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { SESSION_CHANGE, signInToDemo, signInWithPassword } from '@/components/access/session';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { useMe } from '@/lib/client/me';
import { personRoles } from '@/lib/core/actor';
import { FRESH_SIGN_IN_MINUTES } from '@/lib/sources/authority';

interface Props {
  version: number;
  onSignedIn: () => void;
  onClose: () => void;
}

/** Replaces the session without leaving the page. */
export function FreshSignInDialog({ version, onSignedIn, onClose }: Props): ReactNode {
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
      title="Confirm that it is you"
      description={`Signing takes a sign-in from the last ${FRESH_SIGN_IN_MINUTES} minutes. Your statement is kept.`}
      onClose={onClose}
      error={signIn.error}
      submit={{
        label: `Sign in and sign version ${version}`,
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
