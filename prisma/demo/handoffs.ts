import type { HandoffEnvelope } from '@/lib/escalations/schema';
import { agent, customer, instructions, toolUse } from './chat';

// The airline, its customers and their bookings are fictional.

export const refundOverLimit: HandoffEnvelope = {
  case: 'res-3RK2T9',
  trigger: 'policy_exception',
  title: 'Refund over the limit',
  summary:
    'We cancelled LK214, so the full fare is due back. That is above my $500.00 limit. ' +
    'I could not confirm that the charge has settled.',
  customer: { id: 'C-1907', name: 'Anya Garcia' },
  proposal: {
    action: 'refund',
    operationId: 'rf-2207',
    params: { reservation: '3RK2T9', amount: '740.00', currency: 'USD', payment: 'card_2550356' },
  },
  facts: [
    { name: 'Agent’s refund limit', value: '500.00', currency: 'USD', source: 'refund-policy' },
    {
      issue: 'Cancelled flight',
      name: 'Charged',
      value: '740.00',
      currency: 'USD',
      source: 'billing',
    },
    {
      issue: 'Cancelled flight',
      name: 'Flight LK214',
      value: 'Cancelled',
      source: 'flight-status',
    },
    { issue: 'Cancelled flight', name: 'Fare', value: 'Basic economy', source: 'reservations' },
    {
      issue: 'Travel certificate',
      name: 'Promise made',
      value: 'Send within two days',
      kind: 'promise',
      source: 'transcript',
    },
  ],
  attempts: [
    { outcome: 'ok', query: 'Reservation 3RK2T9', result: '2 passengers, Orlando to Phoenix' },
    {
      outcome: 'partial',
      query: 'Earlier refunds to this card',
      result: 'None this year; older statements did not load',
    },
    { outcome: 'empty', query: 'Other flights on that day' },
    {
      outcome: 'failed',
      query: 'Settlement of the charge',
      failure: 'Timed out 3 times',
      alternatives: ['Look up payment py_81KD in billing'],
    },
  ],
  transcript: [
    instructions,
    customer('My flight to Phoenix was cancelled. Is there anything else that day? It is 3RK2T9.'),
    ...toolUse(
      'get_reservation',
      { reservation: '3RK2T9' },
      {
        flight: 'LK214',
        status: 'cancelled',
        passengers: 2,
        paid: '740.00',
        payment: 'py_81KD',
        card: 'card_2550356',
      },
    ),
    ...toolUse('search_flights', { origin: 'MCO', destination: 'PHX' }, []),
    ...toolUse('get_payment', { payment: 'py_81KD' }, 'Error: the billing service timed out'),
    agent('No seats, I’m sorry. I can refund the fare, and send a certificate within two days.'),
    customer('Then please refund all $740 to my card.'),
    agent('A supervisor has to approve a refund of that size. Please hold on.'),
  ],
};

export const asksForPerson: HandoffEnvelope = {
  case: 'res-8WN5PB',
  trigger: 'customer_request',
  title: 'Asks for a supervisor',
  summary: 'Mei paid for a seat that was then given to someone else, and has asked for a person.',
  customer: { id: 'C-2214', name: 'Mei Brown' },
  facts: [
    { name: 'Seat fee', value: '45.00', currency: 'USD', source: 'billing' },
    { name: 'Seat booked', value: '12A', source: 'reservations' },
    { name: 'Seat flown', value: '31E', source: 'check-in' },
  ],
  transcript: [
    instructions,
    customer('I paid for 12A and ended up in a middle seat at the back. Booking 8WN5PB.'),
    agent('I’m sorry about that. I can refund the $45.00 seat fee right now.'),
    customer('This is the second time. I want to speak to a supervisor, please.'),
    agent('Of course. I’m passing you to a person now, with everything you have told me.'),
  ],
};

export const paymentMismatch: HandoffEnvelope = {
  case: 'res-QZ71HC',
  trigger: 'no_progress',
  title: 'Payment does not add up',
  summary: 'Three bookings were refused. The quote is $1,786.00, but checkout wants $1,836.01.',
  customer: { id: 'C-0442', name: 'Omar Silva' },
  facts: [
    { name: 'Quoted', value: '1786.00', currency: 'USD', source: 'fares' },
    { name: 'Checkout total', value: '1836.01', currency: 'USD', source: 'checkout' },
  ],
  attempts: [
    {
      outcome: 'failed',
      query: 'Book business class at the quoted price',
      failure: 'Refused 3 times for a wrong total',
      alternatives: ['Book by hand at the quoted price'],
    },
  ],
  transcript: [
    instructions,
    customer('Yes, book it for $1,786.'),
    ...toolUse('book', { fare: 'business', total: '1786.00' }, 'Error: the total is 1836.01'),
    agent('The booking keeps failing on the price. I’m asking a colleague to look at it.'),
  ],
};

export const bereavement: HandoffEnvelope = {
  case: 'res-T6VD20',
  trigger: 'policy_gap',
  title: 'Bereavement rebooking',
  summary: 'Policy waives the change fee for a death in the family. It is silent on a godparent.',
  customer: { id: 'C-3150', name: 'Lucas Brown' },
  proposal: {
    action: 'waive_change_fee',
    operationId: 'wv-0318',
    params: { reservation: 'T6VD20', amount: '318.00', currency: 'USD', passengers: 2 },
  },
  facts: [{ name: 'Change fee', value: '318.00', currency: 'USD', source: 'fares' }],
  attempts: [{ outcome: 'empty', query: 'Policy on bereavement outside the family' }],
  transcript: [
    instructions,
    customer('My godmother died yesterday. We need to fly on Thursday instead of Sunday.'),
    agent('I’m very sorry. There are seats on Thursday. I’ll ask whether we can waive the fee.'),
  ],
};

export const lateLuggage: HandoffEnvelope = {
  case: 'res-M4LQ7D',
  trigger: 'policy_exception',
  title: 'Late luggage expenses',
  summary: 'The bag came three days late. The claim of $262.40 is above the $100.00 allowance.',
  customer: { id: 'C-1188', name: 'Yara Haddad' },
  proposal: {
    action: 'reimburse',
    operationId: 'rb-0951',
    params: { reservation: 'M4LQ7D', amount: '262.40', currency: 'USD' },
  },
  facts: [
    { name: 'Clothes and toiletries', value: '150.00', currency: 'USD', source: 'receipts' },
    { name: 'New suitcase', value: '112.40', currency: 'USD', source: 'receipts' },
  ],
  transcript: [
    instructions,
    customer('My bag took three days to arrive. I spent $262.40 and I have the receipts.'),
    agent('That is more than I can pay out myself, so I’m asking a supervisor.'),
  ],
};

export const missingDocument: HandoffEnvelope = {
  case: 'res-H2XK48',
  trigger: 'policy_exception',
  title: 'Name on the ticket',
  summary: 'Three letters of the surname are wrong. I may correct two at most.',
  customer: { id: 'C-2870', name: 'Sofia Lindgren' },
  facts: [{ name: 'Name on the ticket', value: 'Sofia Lundqvren', source: 'reservations' }],
  transcript: [
    instructions,
    customer('My ticket on H2XK48 says Lundqvren, but I am Lindgren.'),
    agent('That is a larger change than I may make, so I’m asking a supervisor.'),
  ],
};
