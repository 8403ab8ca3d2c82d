import { z } from 'zod';
import { eventType } from '../event-type';

const readers = 'escalations.read';
const reply = z.object({ escalationId: z.string() });
const report = reply.extend({ failure: z.string().nullable() });

export const conversationEvents = {
  'reply.created': eventType({
    readers,
    data: reply.extend({ text: z.string() }),
    describe: () => 'replied to the customer',
  }),
  'reply.delivered': eventType({
    readers,
    data: report,
    describe: () => 'delivered a reply',
  }),
  'reply.failed': eventType({
    readers,
    data: report,
    describe: () => 'could not deliver a reply',
  }),
  'note.added': eventType({
    readers: 'notes.read',
    data: z.object({ text: z.string() }),
    describe: () => 'left an internal note',
  }),
};
