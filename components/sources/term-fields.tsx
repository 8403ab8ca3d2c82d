'use client';

import type { ReactNode } from 'react';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { firstDay, lastDay, type Term } from './deputy-term';

interface Props {
  email: string;
  term: Term;
  onChange: (term: Term) => void;
}

export function TermFields({ email, term, onChange }: Props): ReactNode {
  return (
    <div
      role="group"
      aria-label={`Term of ${email}`}
      className="grid items-end gap-3 rounded-md border px-2.5 py-2 md:grid-cols-3"
    >
      <p className="self-center wrap-anywhere">{email}</p>
      <Field label="First day" aside="UTC">
        <Input
          type="date"
          value={firstDay(term)}
          onChange={(event) => onChange({ ...term, from: event.target.value || null })}
        />
      </Field>
      <Field label="Last day" aside="UTC">
        <Input
          type="date"
          value={lastDay(term)}
          onChange={(event) => onChange({ ...term, until: event.target.value || null })}
        />
      </Field>
    </div>
  );
}
