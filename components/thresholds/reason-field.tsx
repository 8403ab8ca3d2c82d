import type { ReactNode } from 'react';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';

interface Props {
  value: string;
  onChange: (reason: string) => void;
}

export function ReasonField({ value, onChange }: Props): ReactNode {
  return (
    <Field label="Reason" aside="Optional. It is recorded with your name.">
      <Input value={value} onChange={({ target }) => onChange(target.value)} />
    </Field>
  );
}
