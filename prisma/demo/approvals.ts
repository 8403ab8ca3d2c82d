import { putCaps, putSecondApprover } from '@/lib/approvals/rules';
import type { Money } from '@/lib/core/money';
import { claimEscalation } from '@/lib/escalations/claim-escalation';
import { createEscalation } from '@/lib/escalations/create-escalation';
import { decideProposal } from '@/lib/escalations/decide-proposal';
import { resolveEscalation } from '@/lib/escalations/resolve-escalation';
import type { HandoffEnvelope } from '@/lib/escalations/schema';
import { coverGaps } from '@/lib/policy-gaps/cover-gaps';
import { agent, customer, instructions, toolUse } from './chat';
import type { Stage } from './stage';

// The airline, its customers and their bookings are fictional.

const MINUTES_A_DAY = 24 * 60;

const usd = (amount: string): Money[] => [{ amount, currency: 'USD' }];

const passengers = [
  { name: 'Hana Sato', seat: '2A' },
  { name: 'Kenji Sato', seat: '2B' },
];

const downgrade: HandoffEnvelope = {
  case: 'res-H2PX54',
  trigger: 'policy_exception',
  title: 'Cabin downgrade',
  summary:
    'An aircraft change moved both passengers to economy. The fare difference is $1,240.00, ' +
    'which is above my limit.',
  customer: { id: 'C-3318', name: 'Hana Sato' },
  proposal: {
    action: 'refund',
    operationId: 'rf-2198',
    params: { reservation: 'H2PX54', amount: '1240.00', currency: 'USD', passengers },
  },
  facts: [{ name: 'Fare difference', value: '1240.00', currency: 'USD', source: 'billing' }],
  transcript: [
    instructions,
    customer('We paid for business class and flew in economy. Booking H2PX54.'),
    ...toolUse(
      'get_fare_difference',
      { reservation: 'H2PX54' },
      { reason: 'aircraft_change', amount: '1240.00', currency: 'USD', passengers },
    ),
    agent('I’m sorry. You are owed the difference, and I have asked a supervisor to approve it.'),
  ],
};

const gaps = [
  {
    case: 'res-K9DM31',
    title: 'Cello in the cabin',
    tags: ['instruments'],
    summary: 'May a cello have its own seat on a basic economy booking? The bag policy is silent.',
    answer: 'Yes, in a window seat outside the exit rows, at the same fare without taxes.',
    daysAgo: 2,
  },
  {
    case: 'res-B5RT77',
    title: 'Guitar checked at the gate',
    tags: ['instruments'],
    summary: 'The bins were full and a guitar was checked at the gate. Is the bag fee due?',
    answer: 'No. We charge nothing for an instrument that we chose to check.',
    daysAgo: 5,
  },
  {
    case: 'res-W3JC08',
    title: 'Change of date for jury duty',
    tags: ['changes'],
    summary: 'The customer was called for jury duty. No rule says whether the change fee applies.',
    answer: 'Waive the fee once, on sight of the summons. Any difference in fare is still due.',
    daysAgo: 9,
    coveredBy: 'Change policy, section 3.4',
  },
];

/** Caps, a refund that waits for its second approval, and answers that policy lacks. */
export async function tellApprovals({ people, addColleague, addKey, as }: Stage): Promise<void> {
  const careAgent = await addKey('care-agent', 'agent');
  const noor = await addColleague('Noor Rahman', 'supervisor');

  const admin = as(people.admin, 20 * MINUTES_A_DAY);
  await putCaps(admin, { id: people.supervisor.id, caps: usd('2000.00') });
  await putCaps(admin, { id: noor.id, caps: usd('1500.00') });
  await putSecondApprover(admin, { above: usd('1000.00') });

  for (const { answer, daysAgo, coveredBy, ...asked } of gaps) {
    const at = daysAgo * MINUTES_A_DAY + 60;
    const { id } = await createEscalation(as(careAgent, at), { ...asked, trigger: 'policy_gap' });
    await resolveEscalation(as(noor, at - 11), {
      id,
      outcome: 'handed_back',
      note: answer,
      answer,
    });
    if (coveredBy) await coverGaps(as(people.owner, at / 2), { ids: [id], reference: coveredBy });
  }

  const escalation = await createEscalation(as(careAgent, 8), downgrade);
  await claimEscalation(as(noor, 7), escalation);
  if (escalation.proposal) {
    await decideProposal(as(noor, 5), {
      id: escalation.proposal.id,
      decision: 'approve',
      reason: 'The boarding passes show economy for both.',
    });
  }
}
