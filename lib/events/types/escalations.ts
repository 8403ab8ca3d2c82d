import { z } from 'zod';
import { instant, personRef } from '@/lib/core/fields';
import { humanize } from '@/lib/core/words';
import { eventType } from '../event-type';

// Agents read these. What people write to each other about a move is a note, with its own event.
const readers = 'escalations.read';

/** Where the escalation went, so that those whom it concerns can be notified. */
const place = z.object({ holderId: z.string().nullable(), teamId: z.string().nullable() });
const handoff = place.extend({
  trigger: z.string(),
  summary: z.string().nullable(),
  bounces: z.int(),
});
const ending = z.object({ note: z.string().nullable(), answer: z.string().nullable() });

const releaseCause = z.enum(['person', 'shift_ended', 'left', 'no_access']);
export type ReleaseCause = z.output<typeof releaseCause>;
const whyReleased: Record<ReleaseCause, string> = {
  person: '',
  shift_ended: ' at the end of a shift',
  left: ', as its holder had left',
  no_access: ', as its holder may no longer work on it',
};

const resumeCause = z.enum(['person', 'time', 'customer', 'handoff', 'reply_failed']);
export type ResumeCause = z.output<typeof resumeCause>;
const whyResumed: Record<ResumeCause, string> = {
  person: '',
  time: ', as its time had come',
  customer: ', as the customer wrote',
  handoff: ', as there was a new handoff',
  reply_failed: ', as a reply was not delivered',
};
const resumed = place.extend({ cause: resumeCause });

export const escalationEvents = {
  'escalation.created': eventType({
    readers,
    data: handoff,
    describe: ({ trigger, bounces }) =>
      `escalated${bounces > 0 ? ' after a hand-back' : ''}: ${humanize(trigger).toLowerCase()}`,
  }),
  'escalation.joined': eventType({
    readers,
    data: handoff,
    describe: ({ trigger }) => `escalated again: ${humanize(trigger).toLowerCase()}`,
  }),
  'escalation.claimed': eventType({
    readers,
    data: z.object({}),
    describe: () => 'claimed the escalation',
  }),
  'escalation.released': eventType({
    readers,
    data: z.object({ cause: releaseCause, teamId: z.string().nullable() }),
    describe: ({ cause }) => `put the escalation back in the queue${whyReleased[cause]}`,
  }),
  'escalation.taken_over': eventType({
    readers,
    data: z.object({ from: personRef.nullable() }),
    describe: ({ from }) => `took the escalation over from ${from?.name}`,
  }),
  'escalation.transferred': eventType({
    readers,
    data: place.extend({ to: z.string() }),
    describe: ({ to }) => `transferred the escalation to ${to}`,
  }),
  'escalation.customer_wrote': eventType({
    readers,
    data: place,
    describe: () => 'passed on a message from the customer',
  }),
  'escalation.snoozed': eventType({
    readers,
    data: z.object({ until: instant }),
    describe: () => 'snoozed the escalation',
  }),
  'escalation.woken': eventType({
    readers,
    data: resumed,
    describe: ({ cause }) => `woke the escalation${whyResumed[cause]}`,
  }),
  'escalation.reopened': eventType({
    readers,
    data: resumed,
    describe: ({ cause }) => `reopened the escalation${whyResumed[cause]}`,
  }),
  'escalation.resolved': eventType({
    readers,
    data: ending,
    describe: () => 'resolved the escalation',
  }),
  'escalation.handed_back': eventType({
    readers,
    data: ending,
    describe: () => 'handed the escalation back to the agent',
  }),
  'escalation.marked_unnecessary': eventType({
    readers,
    data: z.object({ reason: z.string().nullable() }),
    describe: () => 'marked the escalation as unnecessary',
  }),
  'escalation.unmarked': eventType({
    readers,
    data: z.object({}),
    describe: () => 'took back that the escalation was unnecessary',
  }),
  'escalation.withdrawn': eventType({
    readers,
    data: z.object({ reason: z.string().nullable() }),
    describe: () => 'withdrew the escalation',
  }),
};
