'use client';

import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import type { ApiError } from '@/lib/client/api-error';
import type { Money } from '@/lib/core/money';

interface Props {
  title: string;
  description: string;
  /** What it means to have no amount at all. */
  whenEmpty: string;
  initial: Money[];
  /** The JSON Pointer of the list in the request. */
  pointer: string;
  saving: { isPending: boolean; error: ApiError | null; reset(): void };
  onSave: (limits: Money[]) => void;
  onClose: () => void;
}

const blank: Money = { amount: '', currency: '' };

/** Edits a list with one amount for each currency. */
export function LimitsDialog(props: Props): ReactNode {
  const { title, description, whenEmpty, initial, pointer, saving, onSave, onClose } = props;
  const [limits, setLimits] = useState(initial.length > 0 ? initial : [blank]);
  const errorAt = (index: number, name: keyof Money): string | undefined =>
    saving.error?.detailAt(`${pointer}/${index}/${name}`);
  const isShownAtField = limits.some((_, at) => errorAt(at, 'amount') ?? errorAt(at, 'currency'));

  function change(next: Money[]): void {
    saving.reset();
    setLimits(next);
  }

  return (
    <Dialog
      title={title}
      description={description}
      onClose={onClose}
      error={isShownAtField ? null : saving.error}
      submit={{ label: 'Save', pending: saving.isPending, onSubmit: () => onSave(limits) }}
    >
      {limits.map((limit, index) => (
        <div key={index} className="flex items-start gap-2">
          {(['amount', 'currency'] as const).map((name) => (
            <Field
              key={name}
              label={name === 'amount' ? 'Amount' : 'Currency'}
              className="flex-1"
              error={errorAt(index, name)}
            >
              <Input
                autoFocus={name === 'amount'}
                autoComplete="off"
                className="font-mono"
                inputMode={name === 'amount' ? 'decimal' : 'text'}
                placeholder={name === 'amount' ? '500.00' : 'USD'}
                value={limit[name]}
                onChange={({ target }) =>
                  change(limits.with(index, { ...limit, [name]: target.value.trim() }))
                }
              />
            </Field>
          ))}
          <Button
            variant="quiet"
            className="mt-6.5"
            aria-label={`Remove ${limit.currency || 'this line'}`}
            onClick={() => change(limits.toSpliced(index, 1))}
          >
            Remove
          </Button>
        </div>
      ))}
      {limits.length === 0 && <p>{whenEmpty}</p>}
      <Button icon={Plus} className="self-start" onClick={() => change([...limits, blank])}>
        Add a currency
      </Button>
    </Dialog>
  );
}
