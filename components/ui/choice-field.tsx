'use client';

import type { ReactNode } from 'react';
import { Field } from './field';
import { Select } from './input';

interface Props<Value extends string> {
  label: string;
  error?: string;
  className?: string;
  options: (readonly [value: Value, words: string])[];
  value: Value;
  onChange: (value: Value) => void;
}

export function ChoiceField<Value extends string>(props: Props<Value>): ReactNode {
  const { label, error, className, options, value, onChange } = props;
  return (
    <Field label={label} error={error} className={className}>
      <Select value={value} onChange={(event) => onChange(event.target.value as Value)}>
        {options.map(([option, words]) => (
          <option key={option} value={option}>
            {words}
          </option>
        ))}
      </Select>
    </Field>
  );
}

export function byName(items: { key: string }[]): [string, string][] {
  return items.map(({ key }) => [key, key]);
}
