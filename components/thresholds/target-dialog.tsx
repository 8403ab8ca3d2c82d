'use client';

import { type ReactNode, useState } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { RadioGroup } from '@/components/ui/radio-group';
import { announce } from '@/components/ui/toast';
import { useApiMutation } from '@/lib/client/use-api';
import { count, percentage } from '@/lib/core/words';
import type { TypeThresholds } from '@/lib/documents/thresholds/schema';
import { TARGETS, trialsDue } from '@/lib/stats/certification';
import { ReasonField } from './reason-field';

interface Props {
  type: TypeThresholds;
  onClose: () => void;
}

export function TargetDialog({
  type: { documentType: name, target: current },
  onClose,
}: Props): ReactNode {
  const [seen] = useState(current);
  const [chosen, choose] = useState(TARGETS.find((each) => each === seen));
  const [reason, setReason] = useState('');
  const save = useApiMutation('PUT /document-types/{name}/target', {
    onSuccess({ target }) {
      announce(`The target of ${name} is ${percentage(target)}`);
      onClose();
    },
  });

  return (
    <Dialog
      title={`Change the target of ${name}`}
      description="How often may a field be wrong in the documents that pass its threshold? Choose by what an error costs you."
      chordOnly
      onClose={onClose}
      error={save.error}
      submit={{
        label: 'Change target',
        pending: save.isPending,
        disabledReason: chosen === seen && 'This is the target already.',
        onSubmit: () =>
          chosen && save.mutate({ params: { name }, body: { target: chosen, seen, reason } }),
      }}
    >
      <RadioGroup
        label="Target"
        options={TARGETS.map((target) => [
          target,
          `${percentage(target)}: at most 1 in ${Math.round(1 / target)}`,
          `The first attempt takes ${count(trialsDue(target, null), 'label')} a field.`,
        ])}
        value={chosen}
        onChange={choose}
      />
      <p className="meta">
        So few labels suffice only if none is wrong. Where the true error is near the target, expect
        thousands. Attempts that are due start at once, and thresholds in force keep their own
        target.
      </p>
      <ReasonField value={reason} onChange={setReason} />
    </Dialog>
  );
}
