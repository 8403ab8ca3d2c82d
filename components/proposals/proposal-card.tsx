'use client';

import { type ReactNode, useState } from 'react';
import { Extra } from '@/components/case/extra';
import { Button } from '@/components/ui/button';
import { Card, CardFooter } from '@/components/ui/card';
import { ErrorNote } from '@/components/ui/error-note';
import { Time } from '@/components/ui/time';
import { formatMoney } from '@/lib/core/money';
import type { Escalation, Proposal } from '@/lib/escalations/schema';
import { stakesOf } from '@/lib/escalations/stakes';
import { EditDialog } from './edit-dialog';
import { ProposalParams } from './proposal-params';
import { ProposalStatus } from './proposal-status';
import { RejectDialog } from './reject-dialog';
import { useDecision } from './use-decision';
import { useRefusal } from '@/components/escalations/use-refusal';

interface Props {
  escalation: Escalation;
  proposal: Proposal;
}

export function ProposalCard({
  escalation,
  proposal,
  children,
}: Props & { children: ReactNode }): ReactNode {
  return (
    <Card decision aria-label="Proposal">
      <ProposalParams proposal={proposal} />
      <div className="flex flex-col gap-2 px-4 pb-3.5">
        {children}
        <Extra members={proposal.extra} />
      </div>
      <CardFooter>
        {proposal.status === 'pending' ? (
          <Choices escalation={escalation} proposal={proposal} />
        ) : (
          <Decided proposal={proposal} />
        )}
      </CardFooter>
    </Card>
  );
}

function Choices({ escalation, proposal }: Props): ReactNode {
  const [dialog, setDialog] = useState<'edit' | 'reject' | null>(null);
  const { decide, pending, error } = useDecision(proposal);
  const refusal = useRefusal(escalation)('decide');
  const stakes = stakesOf(proposal.params);
  const close = (): void => setDialog(null);

  return (
    <>
      <Button
        variant={escalation.status === 'claimed' ? 'primary' : 'default'}
        shortcut="Mod+Shift+Enter"
        disabledReason={refusal}
        pending={pending}
        onClick={() => decide({ decision: 'approve' })}
      >
        {stakes ? `Approve ${formatMoney(stakes)}` : 'Approve'}
      </Button>
      {Object.keys(proposal.params).length > 0 && (
        <Button shortcut="E" disabledReason={refusal} onClick={() => setDialog('edit')}>
          Edit
        </Button>
      )}
      <Button shortcut="X" disabledReason={refusal} onClick={() => setDialog('reject')}>
        Reject
      </Button>
      <span className="meta ml-auto">{refusal ?? 'Covers these exact values'}</span>
      <ErrorNote error={error} className="w-full" />
      {dialog === 'edit' && <EditDialog proposal={proposal} onClose={close} />}
      {dialog === 'reject' && <RejectDialog proposal={proposal} onClose={close} />}
    </>
  );
}

function Decided({ proposal }: { proposal: Proposal }): ReactNode {
  const { decidedBy, decidedAt, reason } = proposal;
  return (
    <>
      <ProposalStatus proposal={proposal} />
      <span className="meta">
        {decidedBy && `${decidedBy.name}, `}
        {decidedAt && <Time value={decidedAt} />}
      </span>
      {reason && <p className="w-full wrap-anywhere whitespace-pre-wrap text-ink-2">{reason}</p>}
    </>
  );
}
