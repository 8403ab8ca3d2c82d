import { customerName } from '@/components/case/customer-name';
import { formatMoney } from '@/lib/core/money';
import { humanize } from '@/lib/core/words';
import type { EscalationInList, Proposal } from '@/lib/escalations/schema';
import { foremost, stakesOf } from '@/lib/escalations/stakes';
import type { Trigger } from '@/lib/escalations/words';

export const triggerWording: Record<Trigger, { label: string; why: string; headline: string }> = {
  customer_request: {
    label: 'Customer request',
    why: 'the customer asked to speak to a person',
    headline: 'Can you take over this conversation?',
  },
  policy_gap: {
    label: 'Policy gap',
    why: 'the agent’s policy does not cover this',
    headline: 'What should apply here?',
  },
  policy_exception: {
    label: 'Policy exception',
    why: 'this goes beyond what the agent may do alone',
    headline: 'Should an exception be made?',
  },
  no_progress: {
    label: 'No progress',
    why: 'the agent has tried and cannot get further',
    headline: 'How should this go on?',
  },
};

/** "Refund $740.00". */
export function describeProposal({ action, params }: Pick<Proposal, 'action' | 'params'>): string {
  const stakes = stakesOf(params);
  return stakes ? `${humanize(action)} ${formatMoney(stakes)}` : humanize(action);
}

export function rowTitle({ title, summary, proposals, trigger }: EscalationInList): string {
  const proposal = foremost(proposals);
  if (title) return title;
  if (proposal) return humanize(proposal.action);
  if (!summary) return triggerWording[trigger].headline;
  return summary.length > 160 ? `${summary.slice(0, 160).replace(/\s+\S*$/, '')}…` : summary;
}

export function headline(escalation: EscalationInList, proposal: Proposal | undefined): string {
  if (!proposal) return escalation.title ?? triggerWording[escalation.trigger].headline;

  const customer = customerName(escalation.customer);
  const matter = describeProposal(proposal) + (customer ? ` for ${customer}` : '');
  return proposal.status === 'pending' ? `${matter}?` : `${matter}: ${proposal.status}`;
}
