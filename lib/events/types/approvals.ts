import { z } from 'zod';
import { formatAmounts, money } from '@/lib/core/money';
import { eventType } from '../event-type';

const amounts = z.array(money);

export const approvalEvents = {
  'approval.caps_set': eventType({
    readers: 'approvals.read',
    data: z.object({ name: z.string(), caps: amounts, before: amounts }),
    describe: ({ name, caps }) =>
      caps.length > 0
        ? `capped what ${name} may approve at ${formatAmounts(caps)}`
        : `lifted the cap on what ${name} may approve`,
  }),
  'approval.second_approver_set': eventType({
    readers: 'approvals.read',
    data: z.object({ above: amounts, before: amounts }),
    describe: ({ above }) =>
      above.length > 0
        ? `required a second approver above ${formatAmounts(above)}`
        : 'stopped requiring a second approver',
  }),
};
