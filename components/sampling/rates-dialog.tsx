import { type ReactNode, useState } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { fieldErrors } from '@/components/ui/field-errors';
import { Input, Textarea } from '@/components/ui/input';
import { announce } from '@/components/ui/toast';
import { useApiMutation } from '@/lib/client/use-api';
import { percentage } from '@/lib/core/words';
import { WINDOW_DAYS } from '@/lib/documents/periods';
import { MIN_RATE, type SamplingSettings, type TypeSampling } from '@/lib/sampling/schema';
import { scaled, typedCount, typedNumber } from './typed-number';

type Name = keyof SamplingSettings;

const rateRange = `Give a rate from ${percentage(MIN_RATE)} to 100%.`;

/** The API refuses in shares from 0 to 1, which would mislead beside a field in %. */
const ranges: Partial<Record<Name, string>> = {
  acceptedRate: rateRange,
  reviewRate: rateRange,
  secondShare: 'Give a share from 0% to 100%.',
};

const fields: { name: Name; label: string; hint: string }[] = [
  {
    name: 'acceptedRate',
    label: 'Accepted documents, in %',
    hint: 'Nobody else sees these, so their samples alone measure escape and watch for drift.',
  },
  {
    name: 'reviewRate',
    label: 'Documents routed to review, in %',
    hint: 'They are reviewed anyway. As samples they need a verdict on every field.',
  },
  {
    name: 'floor',
    label: 'Floor, in documents',
    hint: `Up to this many in ${WINDOW_DAYS} days, all are drawn. The chance then falls to the rates above.`,
  },
  {
    name: 'secondShare',
    label: 'Samples reviewed twice, in %',
    hint: 'A second person judges them blind, which shows how far reviewers agree.',
  },
];

interface RatesDialogProps {
  type: TypeSampling;
  onClose: () => void;
}

export function RatesDialog({ type, onClose }: RatesDialogProps): ReactNode {
  const { documentType, settings: seen } = type;
  const [typed, setTyped] = useState<Partial<Record<Name, string>>>({});
  const [reason, setReason] = useState('');
  const saving = useApiMutation('PATCH /document-types/{name}/sampling', {
    onSuccess() {
      announce(`Saved. The next ${documentType} is drawn at these rates.`);
      onClose();
    },
  });
  const errors = fieldErrors(saving.error, [...fields.map(({ name }) => name), 'reason']);

  const errorAt = (name: Name): string | undefined =>
    errors.at(name) && (ranges[name] ?? errors.at(name));

  function save(): void {
    const changes: Partial<SamplingSettings> = {};
    for (const { name } of fields) {
      const text = typed[name];
      if (text === undefined) continue;
      changes[name] = name === 'floor' ? typedCount(text) : scaled(typedNumber(text), 0.01);
    }
    saving.mutate({ params: { name: documentType }, body: { ...changes, seen, reason } });
  }

  return (
    <Dialog
      title={`Sampling of ${documentType}`}
      description="New rates hold from the next document. Each sample keeps the weight of its own chance, so the figures stay fair."
      onClose={onClose}
      error={errors.rest}
      submit={{ label: 'Save', pending: saving.isPending, onSubmit: save }}
    >
      {fields.map(({ name, label, hint }, index) => (
        <Field key={name} label={label} hint={hint} error={errorAt(name)}>
          <Input
            autoFocus={index === 0}
            autoComplete="off"
            inputMode="decimal"
            className="w-32 tabular-nums"
            value={typed[name] ?? scaled(seen[name], name === 'floor' ? 1 : 100)}
            onChange={({ target }) => setTyped({ ...typed, [name]: target.value })}
          />
        </Field>
      ))}
      <Field label="Reason" aside="Optional" error={errors.at('reason')}>
        <Textarea value={reason} onChange={({ target }) => setReason(target.value)} />
      </Field>
    </Dialog>
  );
}
