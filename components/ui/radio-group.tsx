'use client';

import { type ReactNode, useId } from 'react';
import { Checkbox } from './checkbox';

interface Props<Value> {
  label: string;
  options: readonly (readonly [value: Value, label: string, hint?: string])[];
  value: Value;
  onChange: (value: Value) => void;
}

export function RadioGroup<Value>(props: Props<Value>): ReactNode {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={props.label} className="flex flex-col gap-2">
      {props.options.map(([value, label, hint]) => (
        <Checkbox
          key={label}
          type="radio"
          name={name}
          label={label}
          hint={hint}
          checked={value === props.value}
          onChange={() => props.onChange(value)}
        />
      ))}
    </div>
  );
}
