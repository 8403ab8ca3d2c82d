'use client';

import type { ReactNode } from 'react';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { describeSeconds } from '@/lib/sources/words';

interface Props {
  label: string;
  error: string | undefined;
  value: string;
  onChange: (value: string) => void;
}

export function SecondsField({ label, error, value, onChange }: Props): ReactNode {
  const seconds = Number(value);
  return (
    <Field
      label={`${label} (seconds)`}
      aside={seconds >= 60 && describeSeconds(seconds)}
      error={error}
    >
      <Input
        type="number"
        min={1}
        required
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </Field>
  );
}
