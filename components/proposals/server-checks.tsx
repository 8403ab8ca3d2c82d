'use client';

import type { ReactNode } from 'react';
import { CheckNote } from '@/components/case/values/check-note';
import { QueryState } from '@/components/ui/query-state';
import { SkeletonLines } from '@/components/ui/skeleton';
import { Time } from '@/components/ui/time';
import { VoiceBox } from '@/components/ui/voice';
import {
  type ApprovalRequest,
  describeObstacle,
  nameApprovers,
  type Standing,
  standingOf,
} from '@/lib/approvals/judge-approval';
import type { ApprovalRules } from '@/lib/approvals/schema';
import { formatMoney } from '@/lib/core/money';
import { count } from '@/lib/core/words';
import type { Proposal, ProposalChecks } from '@/lib/escalations/proposal-schema';
import { stakesOf } from '@/lib/escalations/stakes';
import type { Approval } from './use-approval';

interface Props {
  proposal: Proposal;
  approval: Approval;
}

/** What the server knows of its own that bears on approving. None of it is the agent's word. */
export function ServerChecks({ proposal, approval }: Props): ReactNode {
  const request = approval.requestFor(proposal.params);
  return (
    <VoiceBox of="server">
      <QueryState query={approval.checks} skeleton={<SkeletonLines lines={2} />}>
        {(checks) => (
          <div>
            {checks.rejectedBefore && (
              <p>
                <strong className="font-semibold">This operation has been rejected before.</strong>{' '}
                The gate denies it even if you approve. The agent needs a new operation id.
              </p>
            )}
            <OwnCap rules={checks.rules} request={request} />
            <SecondApprover rules={checks.rules} request={request} />
            <Earlier action={proposal.action} checks={checks} />
          </div>
        )}
      </QueryState>
      <CheckNote proposalId={proposal.id} bare />
    </VoiceBox>
  );
}

interface RuleProps {
  rules: ApprovalRules;
  request: ApprovalRequest;
}

function OwnCap({ rules, request: { exposure, personId } }: RuleProps): ReactNode {
  const caps = rules.supervisors.find(({ id }) => id === personId)?.caps ?? [];
  const standing = standingOf(exposure, caps);
  if (standing.is === 'within') return <p>Within your cap of {formatMoney(standing.limit)}.</p>;

  const obstacle = describeObstacle(standing);
  return obstacle && <p className="font-semibold">{obstacle}</p>;
}

function SecondApprover({ rules, request }: RuleProps): ReactNode {
  const standing = standingOf(request.exposure, rules.secondApproverAbove);
  if (standing.is === 'unlimited') return null;
  if (standing.is === 'within') return <p>One approval is enough.</p>;

  const { approvedBy, personId } = request;
  const isForOthers = approvedBy.length === 0 || approvedBy.includes(personId);
  const others = nameApprovers(rules, request);
  return (
    <p>
      <strong className="font-semibold">
        {approvedBy.length > 0 ? 'Has one of two approvals.' : 'Needs two approvals.'}
      </strong>{' '}
      {whyTwo(standing)}{' '}
      {isForOthers && (others ? `${others} can give one.` : 'No other supervisor may approve it.')}
    </p>
  );
}

function whyTwo(standing: Exclude<Standing, { is: 'unlimited' }>): string {
  if (standing.is === 'unclear') return `${standing.why}.`;
  return standing.is === 'unlisted'
    ? `No amount in ${standing.currency} may be approved alone.`
    : `It is above ${formatMoney(standing.limit)}.`;
}

function Earlier({ action, checks }: { action: string; checks: ProposalChecks }): ReactNode {
  const { approvedBefore, latestApproved } = checks;
  if (approvedBefore === 0) {
    return (
      <p>
        No <code>{action}</code> approved on this case yet.
      </p>
    );
  }
  return (
    <p>
      <strong className="font-semibold">
        <code>{action}</code> has been approved {count(approvedBefore, 'time')} on this case.
      </strong>
      {latestApproved.map(({ id, params, decidedBy, decidedAt }) => {
        const stakes = stakesOf(params);
        return (
          <span key={id} className="block text-xs text-ink-2">
            {stakes ? `${formatMoney(stakes)} by` : 'By'} {decidedBy?.name},{' '}
            {decidedAt && <Time value={decidedAt} />}
          </span>
        );
      })}
    </p>
  );
}
