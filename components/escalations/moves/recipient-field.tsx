'use client';

import type { ReactNode } from 'react';
import { ErrorNote } from '@/components/ui/error-note';
import { Field } from '@/components/ui/field';
import { Select } from '@/components/ui/input';
import { useMe } from '@/lib/client/me';
import { useApiList } from '@/lib/client/use-api';
import { limits } from '@/lib/core/limits';

interface Props {
  /** A supervisor's id, the value of one of the other options, or empty. */
  value: string;
  onChange: (value: string) => void;
  /** What choosing nobody means. */
  nobody: string;
  error?: string;
  /** Further options. */
  children?: ReactNode;
}

/** The other supervisors, those at the desk first, each with how much they hold. */
export function RecipientField({ value, onChange, nobody, error, children }: Props): ReactNode {
  const me = useMe();
  const query = useApiList('GET /supervisors', { query: { limit: limits.pageSize } });
  const colleagues = (query.data ?? [])
    .filter(({ id }) => id !== me.id)
    .toSorted((a, b) => a.name.localeCompare(b.name));
  const groups = [
    { label: 'At the desk', members: colleagues.filter(({ there }) => there) },
    { label: 'Away', members: colleagues.filter(({ there }) => !there) },
  ].filter(({ members }) => members.length > 0);

  const chosen = colleagues.find(({ id }) => id === value);
  const hint =
    chosen?.there === false &&
    `${chosen.name} is away. Unless they come within ${limits.absentMinutes} minutes, it returns to the queue.`;

  return (
    <>
      <Field label="To" hint={hint} error={error}>
        <Select autoFocus value={value} onChange={(event) => onChange(event.target.value)}>
          <option value="">{nobody}</option>
          {groups.map(({ label, members }) => (
            <optgroup key={label} label={label}>
              {members.map(({ id, name, holds }) => (
                <option key={id} value={id}>
                  {name} · holds {holds}
                </option>
              ))}
            </optgroup>
          ))}
          {children}
        </Select>
      </Field>
      <ErrorNote error={query.error} onRetry={query.refetch} />
    </>
  );
}
