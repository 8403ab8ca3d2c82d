import { createEscalation } from '@/lib/escalations/create-escalation';
import { decideProposal } from '@/lib/escalations/decide-proposal';
import { resolveEscalation } from '@/lib/escalations/resolve-escalation';
import * as handoffs from './handoffs';
import { tellShift } from './shift';
import type { Stage } from './stage';

/** An afternoon at a fictional airline's support desk. */
export async function tellEscalations(stage: Stage): Promise<void> {
  const { people, addColleague, addKey, as } = stage;
  const agent = await addKey('support-agent', 'agent');
  const tom = await addColleague('Tom Achebe', 'supervisor');

  const luggage = await createEscalation(as(agent, 95), handoffs.lateLuggage);
  if (luggage.proposal) {
    await decideProposal(as(people.supervisor, 88), {
      id: luggage.proposal.id,
      decision: 'edit',
      params: { reservation: 'M4LQ7D', amount: '150.00', currency: 'USD' },
      reason: 'The receipts come to $150.00. The rest was a new suitcase, which is not covered.',
    });
  }
  await resolveEscalation(as(people.supervisor, 87), {
    id: luggage.id,
    outcome: 'handed_back',
    note: 'Issue the $150.00, and explain that a new suitcase is covered only once a bag is lost.',
  });

  await tellShift(stage, agent, tom);
  await createEscalation(as(agent, 12), handoffs.refundOverLimit);
  await createEscalation(as(agent, 9), handoffs.bereavement);
  await createEscalation(as(agent, 4), handoffs.asksForPerson);
}
