'use client';

import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { fieldErrors } from '@/components/ui/field-errors';
import { Input } from '@/components/ui/input';
import { announce } from '@/components/ui/toast';
import { api } from '@/lib/client/api';
import { useMe } from '@/lib/client/me';
import { NewPasswordField } from './new-password-field';
import { SESSION_CHANGE, signInWithPassword } from './session';

export function ChangePasswordDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { email } = useMe();
  const queryClient = useQueryClient();
  const [current, setCurrent] = useState('');
  const [password, setPassword] = useState('');

  const change = useMutation({
    mutationKey: SESSION_CHANGE,
    async mutationFn() {
      await api('PUT /me/password', { body: { current, password } });
      // That has ended every session, this one too.
      await signInWithPassword(email ?? '', password);
      await queryClient.invalidateQueries();
    },
    onSuccess() {
      announce('Password changed');
      onClose();
    },
  });
  const errors = fieldErrors(change.error, ['current', 'password']);

  return (
    <Dialog
      title="Change your password"
      description="You stay signed in here, and are signed out everywhere else."
      onClose={onClose}
      error={errors.rest}
      submit={{ label: 'Change password', pending: change.isPending, onSubmit: change.mutate }}
    >
      <Field label="Current password" error={errors.at('current')}>
        <Input
          type="password"
          autoComplete="current-password"
          required
          value={current}
          onChange={(event) => setCurrent(event.target.value)}
        />
      </Field>
      <NewPasswordField
        label="New password"
        error={errors.at('password')}
        value={password}
        onChange={(event) => setPassword(event.target.value)}
      />
    </Dialog>
  );
}
