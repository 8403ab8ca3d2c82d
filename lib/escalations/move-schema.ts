import { z } from 'zod';
import { callerKey, instantInput, personRef, remark, text } from '@/lib/core/fields';
import { limits } from '@/lib/core/limits';

const forPeople = text(limits.writtenText).describe('An internal note: no agent reads it.');
const colleague = callerKey.describe('The id or email address of a supervisor.');

export const takeOver = z.object({ reason: forPeople });
export type TakeOver = z.output<typeof takeOver>;

export const transfer = z
  .object({
    to: colleague.optional(),
    team: callerKey.optional().describe('The id or key of a team, in whose queue it then waits.'),
    note: forPeople,
  })
  .refine(({ to, team }) => (to === undefined) !== (team === undefined), {
    path: ['to'],
    message: 'Name a person in "to", or a team in "team".',
  });
export type Transfer = z.output<typeof transfer>;

export const handOver = z.object({
  to: colleague.optional().describe('Without it, everything goes back to the queue.'),
  note: remark(limits.writtenText).describe('An internal note, left on each case.'),
});
export type HandOver = z.output<typeof handOver>;
export const handedOver = z.object({ count: z.int() });

export const snooze = z.object({ until: instantInput });
export type Snooze = z.output<typeof snooze>;

export const withdrawal = z.object({ reason: remark(limits.writtenText) });
export type Withdrawal = z.output<typeof withdrawal>;

export const supervisor = personRef.extend({
  there: z.boolean().describe('Whether they are at the desk.'),
  holds: z.int().describe('How many unfinished escalations they hold.'),
});
