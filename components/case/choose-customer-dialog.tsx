'use client';

import { type ReactNode, useState } from 'react';
import { Checkbox } from '@/components/ui/checkbox';
import { Dialog } from '@/components/ui/dialog';
import { announce } from '@/components/ui/toast';
import { compareCandidates, singlesOut } from '@/lib/cases/candidates';
import type { CustomerChoice } from '@/lib/cases/details-schema';
import { useApiMutation } from '@/lib/client/use-api';
import { humanize } from '@/lib/core/words';

/** One of the candidates, as they stood when the person picked it. */
export type Match = Omit<CustomerChoice, 'identifiers'>;

interface Props {
  caseKey: string;
  match: Match;
  onClose: () => void;
}

export function ChooseCustomerDialog({ caseKey, match, onClose }: Props): ReactNode {
  const { candidates, index } = match;
  const [identifiers, setIdentifiers] = useState<string[]>([]);
  const choose = useApiMutation('POST /cases/{key}/customer/choice', {
    onSuccess() {
      announce('Customer identified');
      onClose();
    },
  });
  const offered = compareCandidates(candidates).filter(({ values }) => values[index] !== null);
  const obstacle =
    identifiers.length === 0
      ? 'Tick what the customer gave first.'
      : !singlesOut(candidates, index, identifiers) &&
        'That also fits another match. Ask for one more identifier.';

  function toggle(name: string): void {
    const others = identifiers.filter((each) => each !== name);
    setIdentifiers(identifiers.includes(name) ? others : [...others, name]);
  }

  return (
    <Dialog
      title={`Is match ${index + 1} the customer?`}
      description="The other matches are cleared, and the agent’s context names this one."
      onClose={onClose}
      error={choose.error}
      chordOnly
      submit={{
        label: 'This is the customer',
        pending: choose.isPending,
        disabledReason: obstacle,
        onSubmit: () =>
          choose.mutate({ params: { key: caseKey }, body: { ...match, identifiers } }),
      }}
    >
      <fieldset className="flex min-w-0 flex-col gap-2 wrap-anywhere">
        <legend className="mb-2 font-medium">Which identifier did the customer give?</legend>
        {offered.map(({ name, values: { [index]: value } }) => (
          <Checkbox
            key={name}
            label={humanize(name)}
            hint={typeof value === 'string' ? value : JSON.stringify(value)}
            checked={identifiers.includes(name)}
            onChange={() => toggle(name)}
          />
        ))}
      </fieldset>
      <p role="status" className="meta">
        {obstacle || 'Only this match fits. Your name is recorded with the choice.'}
      </p>
    </Dialog>
  );
}
