'use client';

import type { ReactNode } from 'react';
import { describeProposal } from '@/components/escalations/wording';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Textarea } from '@/components/ui/input';
import { useDraft } from '@/components/ui/use-draft';
import type { Proposal } from '@/lib/escalations/proposal-schema';
import { OvertakenNote } from './overtaken-note';
import { useDecision } from './use-decision';

interface Props {
  proposal: Proposal;
  /** Why it can no longer be decided. */
  refusal: string | null;
  onClose: () => void;
}

export function RejectDialog({ proposal, refusal, onClose }: Props): ReactNode {
  const [reason, setReason, clearReason] = useDraft(`rejection:${proposal.id}`, '');
  const { decide, pending, error } = useDecision(proposal, () => {
    clearReason();
    onClose();
  });
  const unready = reason.trim() === '' && 'Give the agent a reason first.';

  return (
    <Dialog
      title="Reject this proposal?"
      description={`${describeProposal(proposal)}. The agent is told not to do it, and why.`}
      onClose={onClose}
      error={refusal ? null : error}
      submit={{
        label: 'Reject',
        onSubmit: () => decide({ decision: 'reject', reason }),
        pending,
        disabledReason: !pending && (refusal ?? unready),
      }}
    >
      {!pending && <OvertakenNote refusal={refusal} />}
      <Field label="Reason">
        <Textarea autoFocus value={reason} onChange={(event) => setReason(event.target.value)} />
      </Field>
    </Dialog>
  );
}
