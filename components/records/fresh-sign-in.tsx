'use client';

import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { SESSION_CHANGE, signInToDemo, signInWithPassword } from '@/components/access/session';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import type { ApiError } from '@/lib/client/api-error';
import { useMe } from '@/lib/client/me';
import { personRoles } from '@/lib/core/actor';
import { FRESH_SIGN_IN_MINUTES } from '@/lib/sources/authority';

interface Words {
  /** Such as "Signing". */
  deed: string;
  /** What follows "Sign in and", such as "sign version 13". */
  then: string;
}

/** Appears when a change is refused for want of a recent sign-in, and then sends it again. */
export function FreshSignIn<Result, Request>({
  change,
  ...words
}: Words & { change: UseMutationResult<Result, ApiError, Request> }): ReactNode {
  if (!change.isError || change.error.code !== 'sign_in_again') return null;
  return (
    <SignInDialog
      {...words}
      // The same request, so that a version that arrived meanwhile is refused.
      onSignedIn={() => change.mutate(change.variables)}
      onClose={change.reset}
    />
  );
}

interface Props extends Words {
  onSignedIn: () => void;
  onClose: () => void;
}

/** Replaces the session without leaving the page. */
function SignInDialog({ deed, then, onSignedIn, onClose }: Props): ReactNode {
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
      description={`${deed} takes a sign-in from the last ${FRESH_SIGN_IN_MINUTES} minutes. What you wrote is kept.`}
      onClose={onClose}
      error={signIn.error}
      submit={{
        label: `Sign in and ${then}`,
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
