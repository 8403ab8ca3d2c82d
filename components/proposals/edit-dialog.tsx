'use client';

import type { ReactNode } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Input, Textarea } from '@/components/ui/input';
import { useDraft } from '@/components/ui/use-draft';
import { toPointer } from '@/lib/core/json';
import { formatMoney } from '@/lib/core/money';
import { humanize } from '@/lib/core/words';
import type { Proposal } from '@/lib/escalations/schema';
import { stakesOf } from '@/lib/escalations/stakes';
import { editParams, toTyped } from './edit-params';
import { useDecision } from './use-decision';

interface Props {
  proposal: Proposal;
  onClose: () => void;
}

const untouched = { typed: {} as Record<string, string>, reason: '' };

export function EditDialog({ proposal, onClose }: Props): ReactNode {
  const [{ typed, reason }, setDraft, clearDraft] = useDraft(`edit:${proposal.id}`, untouched);
  const { decide, pending, error } = useDecision(proposal, clearDraft);
  const { params, errors } = editParams(proposal.params, typed);
  const stakes = stakesOf(params);
  const isUnchanged = JSON.stringify(params) === JSON.stringify(proposal.params);
  const firstToEdit = 'amount' in params ? 'amount' : Object.keys(params)[0];

  return (
    <Dialog
      title={`Edit ${humanize(proposal.action).toLowerCase()}`}
      description="The agent gets exactly these values, approved."
      onClose={onClose}
      error={error}
      submit={{
        label: stakes ? `Approve ${formatMoney(stakes)}` : 'Approve as edited',
        onSubmit: () => decide({ decision: 'edit', params, reason }),
        pending,
        disabledReason: errors[0]?.detail ?? (isUnchanged && 'Change a value first.'),
      }}
      chordOnly
    >
      {Object.entries(proposal.params).map(([name, original]) => {
        const before = toTyped(original);
        const text = Object.hasOwn(typed, name) ? typed[name] : before;
        const Control = before.includes('\n') ? Textarea : Input;
        return (
          <Field
            key={name}
            label={humanize(name)}
            hint={text !== before && <span className="text-info">Edited. It was {before}</span>}
            error={errors.find(({ pointer }) => pointer === toPointer(['params', name]))?.detail}
          >
            <Control
              className="font-mono"
              autoFocus={name === firstToEdit}
              value={text}
              onChange={({ target }) =>
                setDraft({ typed: { ...typed, [name]: target.value }, reason })
              }
            />
          </Field>
        );
      })}
      <Field label="Reason" aside="Optional">
        <Textarea
          value={reason}
          onChange={({ target }) => setDraft({ typed, reason: target.value })}
        />
      </Field>
    </Dialog>
  );
}
