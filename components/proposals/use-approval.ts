import { useState } from 'react';
import { useIsChecking } from '@/components/case/values/summary-check';
import { useRefusal } from '@/components/escalations/use-refusal';
import type { QueryLike } from '@/components/ui/query-state';
import { type ApprovalRequest, judgeApproval } from '@/lib/approvals/judge-approval';
import { exposureOf } from '@/lib/approvals/exposure';
import { useCan, useMe } from '@/lib/client/me';
import { useApiQuery } from '@/lib/client/use-api';
import type { JsonObject } from '@/lib/core/json';
import type { Proposal, ProposalChecks } from '@/lib/escalations/proposal-schema';
import type { Escalation } from '@/lib/escalations/schema';
import { type Change, changesBetween, isSame } from './changes-between';

/** Where the person at the screen stands with one proposal, by the server's own rules. */
export interface Approval {
  checks: QueryLike<ProposalChecks>;
  /** Why they cannot decide it at all. */
  refusal: string | null;
  /** What someone else has edited since they last took the values in. */
  unseen: Change[];
  markSeen(): void;
  requestFor(params: JsonObject): ApprovalRequest;
  /** What approving these parameters would do. */
  judge(params: JsonObject): { refusal: string | null; needsSecond: boolean };
}

export function useApproval(escalation: Escalation, proposal: Proposal): Approval {
  const { id, status, approvals } = proposal;
  const me = useMe();
  const canWork = useCan('escalations.work');
  const isPending = status === 'pending';
  const checks = useApiQuery(
    'GET /proposals/{id}/checks',
    { params: { id } },
    { enabled: isPending },
  );
  const unchecked = useIsChecking(id) ? 'Wait for the check.' : null;
  const holderRefusal = useRefusal(escalation)('decide');
  const isOpenToMe = canWork && proposal.awaitsSecondApproval;
  const refusal = isPending ? (isOpenToMe ? null : holderRefusal) : describeEnd(proposal);

  const approvedBy = approvals.filter(({ lapsed }) => !lapsed).map(({ by }) => by.id);
  const [seen, setSeen] = useState(proposal.params);
  if (approvedBy.includes(me.id) && !isSame(seen, proposal.params)) setSeen(proposal.params);
  const unseen = isPending ? changesBetween(seen, proposal.params) : [];

  const requestFor = (params: JsonObject): ApprovalRequest => ({
    exposure: exposureOf(proposal.proposedParams, params),
    personId: me.id,
    approvedBy: isSame(params, proposal.params) ? approvedBy : [],
  });

  return {
    checks,
    refusal,
    unseen,
    markSeen: () => setSeen(proposal.params),
    requestFor,
    judge(params) {
      // Until the rules have loaded, the server alone refuses.
      const verdict = checks.data && judgeApproval(checks.data.rules, requestFor(params));
      const ruled = verdict?.outcome === 'refused' ? verdict.reason : null;
      const unread = unseen.length > 0 ? 'The values have changed. Read the change first.' : null;
      return {
        refusal: refusal ?? unread ?? ruled ?? unchecked,
        needsSecond: verdict?.outcome === 'first_approval',
      };
    },
  };
}

function describeEnd({ status, decidedBy, reason }: Proposal): string {
  if (status === 'withdrawn')
    return `The agent has withdrawn this proposal. ${reason ?? ''}`.trim();
  return decidedBy
    ? `${decidedBy.name} has ${status} this proposal.`
    : 'The escalation has been finished without a decision on this proposal.';
}
