'use client';

import { type ReactNode, useState } from 'react';
import { Extra } from '@/components/case/extra';
import { CheckNote } from '@/components/case/values/check-note';
import { Button } from '@/components/ui/button';
import { Card, CardFooter } from '@/components/ui/card';
import { ErrorNote } from '@/components/ui/error-note';
import { Time } from '@/components/ui/time';
import { formatMoney } from '@/lib/core/money';
import type { Proposal } from '@/lib/escalations/proposal-schema';
import type { Escalation } from '@/lib/escalations/schema';
import { stakesOf } from '@/lib/escalations/stakes';
import { isFinished } from '@/lib/escalations/words';
import { ApprovalsGiven } from './approvals-given';
import { ChangeList } from './change-list';
import { changesBetween } from './changes-between';
import { EditDialog } from './edit-dialog';
import { ProposalParams } from './proposal-params';
import { ProposalStatus } from './proposal-status';
import { RejectDialog } from './reject-dialog';
import { ServerChecks } from './server-checks';
import { UnseenEdit } from './unseen-edit';
import { type Approval, useApproval } from './use-approval';
import { useDecision } from './use-decision';

interface Props {
  escalation: Escalation;
  proposal: Proposal;
  /** What the agent says. */
  children: ReactNode;
}

type DialogName = 'edit' | 'reject';

/** Give it the proposal's id as its key, so that nothing begun on one is finished on another. */
export function ProposalCard({ escalation, proposal, children }: Props): ReactNode {
  const approval = useApproval(escalation, proposal);
  // A dialog outlives its proposal: if it vanished, the rest of the typing would run as shortcuts.
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const close = (): void => setDialog(null);
  const isPending = proposal.status === 'pending';

  return (
    <Card decision aria-label="Proposal">
      <ProposalParams proposal={proposal} />
      <div className="flex flex-col gap-2 px-4 pb-3.5">
        <UnseenEdit approval={approval} />
        {approval.unseen.length === 0 && (
          <ChangeList
            label="Edited"
            changes={changesBetween(proposal.proposedParams, proposal.params)}
          />
        )}
        <div className="grid grid-cols-[repeat(auto-fit,minmax(min(16rem,100%),1fr))] gap-2 *:*:last:grow">
          {isPending && <ServerChecks proposal={proposal} approval={approval} />}
          {children}
        </div>
        {!isPending && <CheckNote proposalId={proposal.id} />}
        <Extra members={proposal.extra} />
      </div>
      <ApprovalsGiven proposal={proposal} />
      <CardFooter>
        {isPending ? (
          <Choices
            proposal={proposal}
            approval={approval}
            isPrimary={escalation.status === 'claimed' || proposal.awaitsSecondApproval}
            onOpen={setDialog}
          />
        ) : (
          <Decided escalation={escalation} proposal={proposal} />
        )}
      </CardFooter>
      {dialog === 'edit' && <EditDialog proposal={proposal} approval={approval} onClose={close} />}
      {dialog === 'reject' && (
        <RejectDialog proposal={proposal} refusal={approval.refusal} onClose={close} />
      )}
    </Card>
  );
}

interface ChoicesProps {
  proposal: Proposal;
  approval: Approval;
  isPrimary: boolean;
  onOpen: (dialog: DialogName) => void;
}

function Choices({ proposal, approval, isPrimary, onOpen }: ChoicesProps): ReactNode {
  const { decide, pending, error } = useDecision(proposal);
  const { refusal, needsSecond } = approval.judge(proposal.params);
  const stakes = stakesOf(proposal.params);
  const effect = needsSecond ? 'The first of two approvals' : 'Covers these exact values';

  return (
    <>
      <Button
        variant={isPrimary ? 'primary' : 'default'}
        shortcut="Mod+Shift+Enter"
        disabledReason={refusal}
        pending={pending}
        onClick={() => decide({ decision: 'approve' })}
      >
        {stakes ? `Approve ${formatMoney(stakes)}` : 'Approve'}
      </Button>
      {Object.keys(proposal.params).length > 0 && (
        <Button shortcut="E" disabledReason={approval.refusal} onClick={() => onOpen('edit')}>
          Edit
        </Button>
      )}
      <Button shortcut="X" disabledReason={approval.refusal} onClick={() => onOpen('reject')}>
        Reject
      </Button>
      <span className="meta min-w-44 flex-1 md:text-right">{refusal ?? effect}</span>
      <ErrorNote error={error} className="w-full" />
    </>
  );
}

function Decided({ escalation, proposal }: Omit<Props, 'children'>): ReactNode {
  const { status, decidedBy, decidedAt, approvals } = proposal;
  // A second approver who gives no reason passes on the first one's, which is shown above.
  const gaveNone = approvals.some(({ by, reason }) => by.id === decidedBy?.id && reason === null);
  const isPassedOn = gaveNone && approvals.some(({ reason }) => reason === proposal.reason);
  const reason = isPassedOn ? null : proposal.reason;
  const isReopened = status === 'expired' && !isFinished(escalation.status);
  return (
    <>
      <ProposalStatus proposal={proposal} />
      <span className="meta">
        {status === 'withdrawn' && 'By the agent, '}
        {decidedBy && `${decidedBy.name}, `}
        {decidedAt && <Time value={decidedAt} />}
      </span>
      {reason && <p className="w-full wrap-anywhere whitespace-pre-wrap text-ink-2">{reason}</p>}
      {isReopened && (
        <p className="w-full text-ink-2">
          Reopening does not bring a proposal back. To decide it, hand back and ask the agent to
          propose it again.
        </p>
      )}
    </>
  );
}
