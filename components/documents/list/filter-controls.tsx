'use client';

import type { ComponentProps, ReactNode } from 'react';
import { ChoiceField } from '@/components/ui/choice-field';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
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
    <ChoiceField
      label={label}
      className="md:w-36"
      options={[['', any], ...(isUnlisted ? [[value, value] as const] : []), ...options]}
      value={value ?? ''}
      onChange={(chosen) => setFilters({ [name]: chosen || null })}
    />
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
