'use client';

import type { ReactNode } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Textarea } from '@/components/ui/input';
import { useDraft } from '@/components/ui/use-draft';
import type { Proposal } from '@/lib/escalations/schema';
import { useDecision } from './use-decision';
import { describeProposal } from '@/components/escalations/wording';

interface Props {
  proposal: Proposal;
  onClose: () => void;
}

export function RejectDialog({ proposal, onClose }: Props): ReactNode {
  const [reason, setReason, clearReason] = useDraft(`rejection:${proposal.id}`, '');
  const { decide, pending, error } = useDecision(proposal, clearReason);

  return (
    <Dialog
      title="Reject this proposal?"
      description={`${describeProposal(proposal)}. The agent is told not to do it, and why.`}
      onClose={onClose}
      error={error}
      submit={{
        label: 'Reject',
        onSubmit: () => decide({ decision: 'reject', reason }),
        pending,
        disabledReason: reason.trim() === '' && 'Give the agent a reason first.',
      }}
    >
      <Field label="Reason">
        <Textarea autoFocus value={reason} onChange={(event) => setReason(event.target.value)} />
      </Field>
    </Dialog>
  );
}
