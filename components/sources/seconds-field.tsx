'use client';

import type { ReactNode } from 'react';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { describeSeconds } from '@/lib/sources/words';

interface Props {
  label: string;
  error: string | undefined;
  max?: number;
  value: string;
  onChange: (value: string) => void;
}

export function SecondsField({ label, error, max, value, onChange }: Props): ReactNode {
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
        max={max}
        required
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </Field>
  );
}
