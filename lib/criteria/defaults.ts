import type { CriteriaWording } from './schema';

const resolves = { decision: 'resolve', trigger: null, escalationId: null } as const;
const escalates = { decision: 'escalate', escalationId: null } as const;

export const defaultCriteria: CriteriaWording = {
  guidance: [
    'When a customer asks for a person, hand over at once. Do not investigate first.',
    'When a customer is frustrated but the problem is simple, acknowledge it and offer to solve it. Hand over if they ask for a person again.',
    'When several customers match, ask for another identifier. Never pick the likeliest.',
    'When you hand over, send the exact facts and what you tried. The person cannot see what you saw.',
  ],
  examples: [
    {
      ...resolves,
      situation:
        'The customer writes: "This is ridiculous, does anyone real work there? My mug arrived broken." Policy allows a replacement.',
      reasoning:
        'They are upset, and the fix is simple. Apologise and offer the replacement now. If they ask again for a person, escalate with customer_request.',
    },
    {
      ...resolves,
      situation: 'A search by name finds three accounts.',
      reasoning:
        'Ask for an email address, phone number or order number. Do not guess, and do not read the matches out.',
    },
    {
      ...escalates,
      trigger: 'customer_request',
      situation:
        'The customer writes: "Put me through to a person." It is a routine address change.',
      reasoning: 'The request is explicit, so it does not matter that you could do it.',
    },
    {
      ...escalates,
      trigger: 'policy_gap',
      situation:
        'The customer wants a competitor’s price matched. Policy covers only our own price drops.',
      reasoning: 'Policy is silent. Neither grant it nor refuse it.',
    },
    {
      ...escalates,
      trigger: 'policy_exception',
      situation: 'A refund is justified, and is over your limit.',
      reasoning: 'Propose the exact refund, and wait. Do not split it or promise it.',
    },
    {
      ...escalates,
      trigger: 'no_progress',
      situation: 'The order look-up has timed out on every retry.',
      reasoning:
        'Report it as a failed look-up. Do not tell the customer that there is no such order.',
    },
  ],
};
