'use client';

import type { ReactNode } from 'react';
import { Checkbox } from '@/components/ui/checkbox';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import type { ActionPolicy } from '@/lib/gate/action-schema';

type Terms = Pick<ActionPolicy, 'approval' | 'limit'>;

interface Props extends Terms {
  errorAt: (name: `limit/${(typeof limitFields)[number]['name']}`) => string | undefined;
  onChange: (part: Partial<Terms>) => void;
}

const limitFields = [
  { name: 'amount', label: 'Limit', example: '500.00' },
  { name: 'currency', label: 'Currency', example: 'USD' },
  { name: 'per', label: 'For each', example: 'orderId' },
] as const;

export function ApprovalFields({ approval, limit, errorAt, onChange }: Props): ReactNode {
  return (
    <>
      <div className="grid gap-3 md:grid-cols-2">
        <Checkbox
          label="Always ask a supervisor"
          hint="Each operation needs an approval."
          checked={approval !== null}
          onChange={(event) => onChange({ approval: event.target.checked ? 'always' : null })}
        />
        <Checkbox
          label="Ask above an amount"
          hint="Amounts add up, across cases."
          checked={limit !== null}
          onChange={(event) =>
            onChange({ limit: event.target.checked ? { amount: '', currency: '', per: '' } : null })
          }
        />
      </div>
      {limit && (
        <div className="grid gap-3 md:grid-cols-3">
          {limitFields.map(({ name, label, example }) => (
            <Field
              key={name}
              label={label}
              hint={`Such as ${example}.`}
              error={errorAt(`limit/${name}`)}
            >
              <Input
                required
                autoComplete="off"
                className="font-mono"
                value={limit[name]}
                onChange={(event) => onChange({ limit: { ...limit, [name]: event.target.value } })}
              />
            </Field>
          ))}
        </div>
      )}
    </>
  );
}
