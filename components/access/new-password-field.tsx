'use client';

import { useState, type ComponentProps, type ReactNode } from 'react';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { MIN_PASSWORD_LENGTH } from '@/lib/access/schema';

interface NewPasswordFieldProps extends ComponentProps<'input'> {
  label: string;
  error?: string;
}

/** It can be shown, which catches a slip as well as typing it twice does. */
export function NewPasswordField({ label, error, ...props }: NewPasswordFieldProps): ReactNode {
  const [isShown, setShown] = useState(false);
  return (
    <Field label={label} error={error} hint={`At least ${MIN_PASSWORD_LENGTH} characters.`}>
      <div className="relative">
        <Input
          name="password"
          type={isShown ? 'text' : 'password'}
          autoComplete="new-password"
          required
          className="pr-14"
          {...props}
        />
        <button
          type="button"
          onClick={() => setShown(!isShown)}
          className="meta absolute inset-y-0 right-0 rounded-md px-2.5 hover:text-ink"
        >
          {isShown ? 'Hide' : 'Show'}
        </button>
      </div>
    </Field>
  );
}
