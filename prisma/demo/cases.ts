import { addFacts } from '@/lib/cases/add-to-case';
import { setRules } from '@/lib/cases/set-rules';
import { createEscalation } from '@/lib/escalations/create-escalation';
import type { HandoffEnvelope } from '@/lib/escalations/schema';
import { agent, customer, instructions, toolUse } from './chat';
import type { Stage } from './stage';

// The airline, its customers and their bookings are fictional.

const bagFee = { issue: 'Bag fee', currency: 'USD', source: 'billing' };
const wheelchair = { issue: 'Wheelchair for the return', name: 'Return flight' };

const threeIssues: HandoffEnvelope = {
  case: 'res-H2KD9W',
  trigger: 'no_progress',
  title: 'Overcharged by $50.01',
  summary:
    'Chloé was charged $120.01 for a bag quoted at $70.00, which is $50.01 too much. Billing ' +
    'times out on the correction. I fixed her name, and promised to confirm the wheelchair.',
  customer: { id: 'C-2781', name: 'Chloé Martin' },
  proposal: {
    action: 'refund',
    operationId: 'rf-2231',
    params: { reservation: 'H2KD9W', amount: '50.01', currency: 'USD', payment: 'card_7815826' },
  },
  issues: [{ name: 'Misspelt name', status: 'resolved' }],
  facts: [
    { ...bagFee, name: 'Quoted', value: '70.00', source: 'fares' },
    { ...bagFee, name: 'Charged', value: '120.01' },
    { ...bagFee, name: 'Overcharge', value: '50.01' },
    { ...wheelchair, value: 'LK388', kind: 'identifier', source: 'reservations' },
    {
      issue: wheelchair.issue,
      name: 'Confirmation',
      value: 'By email, within a day',
      kind: 'promise',
      source: 'transcript',
    },
  ],
  attempts: [
    { outcome: 'ok', query: 'Correct the name to Chloé Martin', result: 'Ticket reissued' },
    {
      outcome: 'failed',
      query: 'Correct the bag fee to $70.00',
      failure: 'Billing timed out 3 times',
      alternatives: ['Refund the difference to card_7815826'],
    },
  ],
  transcript: [
    instructions,
    customer(
      'Three things on H2KD9W. My bag cost more than the $70 I was quoted, my name is misspelt, ' +
        'and my mother needs a wheelchair on the way back.',
    ),
    ...toolUse(
      'get_reservation',
      { reservation: 'H2KD9W' },
      { bagQuoted: '70.00', bagCharged: '120.01', payment: 'card_7815826', returnFlight: 'LK388' },
    ),
    agent('Your name is corrected. We will confirm the wheelchair by email within a day.'),
    ...toolUse('adjust_fee', { amount: '70.00' }, 'Error: the billing service timed out'),
    agent('You paid $50.01 too much, and I can’t correct it myself. I’m asking a colleague.'),
  ],
};

const matches = [
  {
    id: 'C-0871',
    name: 'Sam Rivera',
    email: 'sam@ra.example',
    postcode: '78701',
    tier: 'Gold',
  },
  {
    id: 'C-1544',
    name: 'Sam Rivera',
    email: 'sr@mill.example',
    postcode: '10027',
    tier: 'Regular',
  },
  {
    id: 'C-3302',
    name: 'Sam Rivera',
    email: 'sam_r@oak.example',
    postcode: '78701',
    tier: 'Regular',
  },
];

const whichCustomer: HandoffEnvelope = {
  case: 'chat-58213',
  trigger: 'no_progress',
  title: 'Cancel without a booking ID',
  summary: 'Sam wants to cancel Friday’s flight and has no booking ID. Three have that name.',
  candidates: matches,
  facts: [{ name: 'Name given', value: 'Sam Rivera', source: 'transcript' }],
  attempts: [{ outcome: 'ok', query: 'Customers named Sam Rivera', result: '3 matches' }],
  transcript: [
    instructions,
    customer('This is Sam Rivera. Cancel my flight on Friday, please. I don’t have the booking.'),
    ...toolUse('find_customer', { name: 'Sam Rivera' }, matches),
    agent('I can see more than one account in that name. Do you have your customer number?'),
    customer('No idea, sorry.'),
  ],
};

/** Several matters in one case, and several customers behind one name. */
export async function tellCases({ people, addKey, as }: Stage): Promise<void> {
  const bot = await addKey('chat-agent', 'agent');
  const key = threeIssues.case;

  await setRules(as(bot, 8), { key, items: ['Write to the customer by email, never by text.'] });
  await createEscalation(as(bot, 7), threeIssues);
  await addFacts(as(people.supervisor, 5), {
    key,
    items: [{ ...wheelchair, value: 'LK392', kind: 'identifier', source: 'rebooking desk' }],
  });
  await createEscalation(as(bot, 3), whichCustomer);
}
