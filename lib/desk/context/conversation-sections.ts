import type { Conversation, Reply } from '@/lib/conversation/schema';
import { exact, inline, quote } from '@/lib/core/markdown';
import type { Proposal } from '@/lib/escalations/schema';
import type { Section } from './fit-sections';
import { json, line, nameOf } from './phrases';

export function conversationSection(conversation: Conversation): Section {
  const { agentMaySpeak, heldBy, escalationId, lastEnding, requestMet } = conversation;
  const kept: string[] = [];
  if (!agentMaySpeak) {
    kept.push(
      `**Stay silent.** A person, ${nameOf(heldBy)}, holds this conversation. ` +
        'Send the customer nothing until it is handed back.',
    );
    return { heading: 'Conversation', kept };
  }

  if (escalationId) {
    kept.push('An escalation is waiting for a person. Escalate again only with something new.');
  }
  if (lastEnding) {
    const { outcome, by, at, instructions, answer } = lastEnding;
    const ended = outcome === 'handed_back' ? 'handed back to you' : 'resolved';
    kept.push(`The last escalation was ${ended} by ${nameOf(by)} at ${at}. You may speak.`);
    if (instructions) kept.push('Their instructions:', quote(instructions));
    if (answer) kept.push('Their answer on the gap in policy:', quote(answer));
  }
  if (requestMet) {
    kept.push(
      `**The customer's request for a person was met** by ${nameOf(requestMet.by)} at ` +
        `${requestMet.at}. Do not hand off again for that request, though it is still in the ` +
        'transcript. Only a new request counts.',
    );
  }
  return { heading: 'Conversation', kept };
}

const deliveries: Record<Reply['status'], string> = {
  delivered: 'Delivered',
  pending: 'Not yet delivered',
  failed: 'Failed, so the customer has not seen it',
};

export function repliesSection(replies: Reply[]): Section {
  const items = replies
    .toReversed()
    .map(({ status, author, createdAt, text }) =>
      line(deliveries[status], `${nameOf(author)} at ${createdAt}: ${exact(text)}`),
    );
  return {
    heading: 'What people told the customer, newest first',
    details: { noun: 'message to the customer', plural: 'messages to the customer', items },
  };
}

const verdicts: Record<Proposal['status'], string> = {
  pending: '**Pending.** Do not act on it yet',
  approved: '**Approved.** Use exactly these parameters, unless you have already done it',
  rejected: '**Rejected.** Do not do it',
  withdrawn: '**Withdrawn.** Do not do it',
  expired: '**Expired** without a decision. Do not do it',
};

/** They come newest first. */
export function proposalsSection(proposals: ProposalInContext[]): Section {
  const items = proposals.map(({ status, action, params, operationId, ...decision }) =>
    line(
      verdicts[status],
      `${exact(action)} ${json(params)}`,
      operationId && `operation ${exact(operationId)}`,
      decision.edited && 'changed from what you proposed',
      decision.decidedBy && `decided by ${nameOf(decision.decidedBy)}`,
      decision.reason && `reason: ${inline(decision.reason)}`,
    ),
  );
  return { heading: 'Proposals', decisive: true, details: { noun: 'proposal', items } };
}

export type ProposalInContext = Pick<
  Proposal,
  'status' | 'action' | 'params' | 'operationId' | 'edited' | 'decidedBy' | 'reason'
>;
