'use client';

import type { ComponentProps, ReactNode } from 'react';
import { Field } from '@/components/ui/field';
import { Input, Select } from '@/components/ui/input';
import { type FilterName, useDocumentFilters } from './use-document-filters';

interface FilterProps {
  name: FilterName;
  label: string;
}

interface FilterSelectProps extends FilterProps {
  /** The words for no filter. */
  any: string;
  options: (readonly [value: string, words: string])[];
}

export function FilterSelect({ name, label, any, options }: FilterSelectProps): ReactNode {
  const [{ [name]: value }, setFilters] = useDocumentFilters();
  // A filter from the address that the list lacks must not look like no filter.
  const isUnlisted = value && !options.some(([option]) => option === value);

  return (
    <Field label={label} className="md:w-36">
      <Select
        value={value ?? ''}
        onChange={({ target }) => setFilters({ [name]: target.value || null })}
      >
        <option value="">{any}</option>
        {isUnlisted && <option value={value}>{value}</option>}
        {options.map(([option, words]) => (
          <option key={option} value={option}>
            {words}
          </option>
        ))}
      </Select>
    </Field>
  );
}

export function FilterInput({
  name,
  label,
  className = 'md:w-36',
  ...props
}: FilterProps & ComponentProps<'input'>): ReactNode {
  const [{ [name]: value }, setFilters] = useDocumentFilters();
  return (
    <Field label={label} className={className}>
      <Input
        autoComplete="off"
        value={value ?? ''}
        onChange={({ target }) => setFilters({ [name]: target.value || null })}
        {...props}
      />
    </Field>
  );
}
