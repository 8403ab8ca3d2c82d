'use client';

import type { ReactNode } from 'react';
import { Checkbox } from '@/components/ui/checkbox';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { useApiList } from '@/lib/client/use-api';

interface Props {
  label: string;
  hint: string;
  error: string | undefined;
  value: string;
  onChange: (value: string) => void;
}

/** Email addresses: ticked for those who have the owner role, or typed for anyone. */
export function MembersField({ value, onChange, ...field }: Props): ReactNode {
  const people = useApiList('GET /people', { query: { limit: 200 } }).data ?? [];
  const owners = people.filter(
    ({ roles, status }) => roles.includes('owner') && status !== 'disabled',
  );
  const chosen = toEmails(value.toLowerCase());

  function toggle(email: string, isChosen: boolean): void {
    const others = chosen.filter((each) => each !== email);
    onChange((isChosen ? [...others, email] : others).join(', '));
  }

  return (
    <div role="group" aria-label={field.label} className="flex flex-col gap-2">
      <Field {...field}>
        <Input
          autoComplete="off"
          value={value}
          onChange={(event) => onChange(event.target.value)}
        />
      </Field>
      <div className="flex flex-wrap gap-x-4 gap-y-1 empty:hidden">
        {owners.map(({ email, name }) => (
          <Checkbox
            key={email}
            label={name}
            checked={chosen.includes(email)}
            onChange={(event) => toggle(email, event.target.checked)}
          />
        ))}
      </div>
    </div>
  );
}

export function toEmails(text: string): string[] {
  return text.split(/[\s,;]+/).filter(Boolean);
}
