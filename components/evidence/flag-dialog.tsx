'use client';

import { Flag } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Checkbox } from '@/components/ui/checkbox';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Input, Textarea } from '@/components/ui/input';
import { announce } from '@/components/ui/toast';
import { useDraft } from '@/components/ui/use-draft';
import { useApiMutation } from '@/lib/client/use-api';
import type { Claim } from '@/lib/evidence/claim-schema';
import type { NewFlag } from '@/lib/evidence/schema';
import { describeStanding, nameSource, printPeriod, printValue } from '@/lib/evidence/words';

interface Props {
  caseKey: string;
  claims: Claim[];
  onClose: () => void;
}

const blank: NewFlag = { claims: [], reason: '' };
const MOST_WITHOUT_FILTER = 8;

export function FlagDialog({ caseKey, claims, onClose }: Props): ReactNode {
  const [draft, setDraft, clearDraft] = useDraft(`flag:${caseKey}`, blank);
  const [filter, setFilter] = useState('');
  const flag = useApiMutation('POST /cases/{key}/conflicts', {
    onSuccess(conflict) {
      clearDraft();
      const result = conflict.created ? 'You flagged a conflict.' : 'These are in one conflict.';
      announce(`${result} ${describeStanding(conflict)}`);
      onClose();
    },
  });

  const isChosen = ({ id }: Claim): boolean => draft.claims.includes(id);
  const matches = (claim: Claim): boolean =>
    `${printValue(claim)} ${describe(claim)}`.toLowerCase().includes(filter.toLowerCase());
  const toggle = (claim: Claim): void => {
    const others = draft.claims.filter((id) => id !== claim.id);
    setDraft({ ...draft, claims: isChosen(claim) ? others : [...others, claim.id] });
  };

  return (
    <Dialog
      title="Flag a conflict"
      description="For claims that cannot both be true, where the server could not tell."
      onClose={onClose}
      error={flag.error}
      chordOnly
      submit={{
        label: 'Flag',
        icon: Flag,
        pending: flag.isPending,
        disabledReason:
          draft.claims.length < 2
            ? 'Choose at least two claims.'
            : draft.reason.trim() === '' && 'Say how they disagree.',
        onSubmit: () => flag.mutate({ params: { key: caseKey }, body: draft }),
      }}
    >
      {claims.length > MOST_WITHOUT_FILTER && (
        <Field label="Find a claim">
          <Input value={filter} onChange={(event) => setFilter(event.target.value)} />
        </Field>
      )}
      <fieldset
        aria-label="Claims"
        className="flex max-h-80 flex-col gap-2 overflow-auto rounded-md border p-2.5 wrap-anywhere"
      >
        {claims
          .filter((claim) => isChosen(claim) || matches(claim))
          .map((claim) => (
            <Checkbox
              key={claim.id}
              label={printValue(claim)}
              hint={describe(claim)}
              checked={isChosen(claim)}
              onChange={() => toggle(claim)}
            />
          ))}
      </fieldset>
      <Field label="How they disagree">
        <Textarea
          value={draft.reason}
          onChange={(event) => setDraft({ ...draft, reason: event.target.value })}
        />
      </Field>
    </Dialog>
  );
}

function describe(claim: Claim): string {
  return [claim.topic, printPeriod(claim), nameSource(claim.source)].join(' · ');
}
