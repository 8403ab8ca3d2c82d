import type { ReactNode } from 'react';
import { Select } from '@/components/ui/input';

interface BarSelectProps<Value extends string> {
  label: string;
  /** The words for no choice. Without them, one must be made. */
  none?: string;
  options: readonly Value[];
  print?: (option: Value) => string;
  value: Value | null | undefined;
  onChange: (value: Value | null) => void;
}

/** A choice among controls that stand in one line. Its options say what it is for. */
export function BarSelect<Value extends string>(props: BarSelectProps<Value>): ReactNode {
  const { label, none, options, print = String, value, onChange } = props;
  // A choice from the address that the list lacks must not look like no choice.
  const shown = value && !options.includes(value) ? [...options, value] : options;

  return (
    <Select
      aria-label={label}
      value={value ?? ''}
      onChange={({ target }) => onChange(shown.find((each) => each === target.value) ?? null)}
      className="h-button w-auto max-w-48 truncate"
    >
      {none && <option value="">{none}</option>}
      {shown.map((option) => (
        <option key={option} value={option}>
          {print(option)}
        </option>
      ))}
    </Select>
  );
}
