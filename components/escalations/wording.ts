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

type Matter = Pick<
  EscalationInList,
  'case' | 'title' | 'summary' | 'customer' | 'proposals' | 'trigger'
>;

/** Cut between words, or between characters where there is no space. */
function startOf(text: string, length: number): string {
  const characters = [...text.trim().slice(0, 4 * length)];
  if (characters.length <= length) return characters.join('');
  return `${characters
    .slice(0, length)
    .join('')
    .replace(/\s+\S*$/, '')}…`;
}

/** Many handoffs have no title and no customer, and their rows must still differ. */
export function rowTitle({ title, summary, proposals, customer, case: key }: Matter): string {
  if (title) return title;

  const proposal = foremost(proposals);
  const action = proposal && humanize(proposal.action);
  if (action && customerName(customer)) return action;
  return [action, summary && startOf(summary, 160)].filter(Boolean).join(': ') || key;
}

export function headline(escalation: Matter, proposal: Proposal | undefined): string {
  const { title, summary, trigger, case: key } = escalation;
  const customer = customerName(escalation.customer);
  if (!proposal) {
    const gist = summary ? startOf(summary, 80) : triggerWording[trigger].headline;
    return title ?? `${customer ?? key}: ${gist}`;
  }

  const matter = `${describeProposal(proposal)} ${customer ? `for ${customer}` : `on ${key}`}`;
  if (proposal.status === 'pending') return `${matter}?`;
  return `${matter}: ${proposal.status === 'expired' ? 'not decided' : proposal.status}`;
}
