import { z } from 'zod';
import { eventType } from '../event-type';

const readers = 'holds.read';
const hold = z.object({
  title: z.string(),
  code: z.string(),
  detail: z.string(),
  source: z.string().nullable(),
  scope: z.string().nullable(),
  operationId: z.string().nullable(),
  actions: z.array(z.string()),
  domain: z.string().nullable(),
  owner: z.string().nullable(),
});
const packet = z.object({
  taskId: z.string().nullable(),
  claim: z.string().nullable(),
  uri: z.string().nullable(),
});
const notice = z.object({
  kind: z.string(),
  detail: z.string(),
  domain: z.string().nullable(),
  recipients: z.array(z.string()),
});

export const holdEvents = {
  'hold.opened': eventType({
    readers,
    data: hold,
    describe: ({ title }) => `opened a hold: ${title}`,
  }),
  'hold.changed': eventType({
    readers,
    data: hold,
    describe: ({ title }) => `updated a hold: ${title}`,
  }),
  'hold.closed': eventType({
    readers,
    data: hold.extend({ closeReason: z.string().nullable() }),
    describe: ({ title }) => `closed a hold: ${title}`,
  }),
  'hold.declined': eventType({
    readers,
    data: hold.extend({ reason: z.string() }),
    describe: ({ title }) => `refused to lift a hold: ${title}`,
  }),
  'hold.passed': eventType({
    readers,
    data: hold.extend({ note: z.string().nullable() }),
    describe: ({ title, owner }) => `passed a hold to ${owner}: ${title}`,
  }),
  'hold.overdue': eventType({
    readers,
    data: hold,
    describe: ({ title }) => `found a hold overdue: ${title}`,
  }),
  'hold.climbed': eventType({
    readers,
    data: hold,
    describe: ({ title, owner }) => `passed an overdue hold to ${owner}: ${title}`,
  }),
  'hold.marked_false': eventType({
    readers,
    data: hold.pick({ title: true }).extend({ reason: z.string().nullable() }),
    describe: ({ title }) => `marked a hold as false: ${title}`,
  }),
  'hold.unmarked': eventType({
    readers,
    data: hold.pick({ title: true }),
    describe: ({ title }) => `took back that a hold was false: ${title}`,
  }),
  'packet.accepted': eventType({
    readers,
    data: packet.extend({ hold: z.string() }),
    describe: ({ uri }) => `sent a packet about ${uri}, which was verified`,
  }),
  'packet.refused': eventType({
    readers,
    data: packet.extend({ reason: z.string() }),
    describe: () => 'sent a packet that was refused',
  }),
  'packet.retracted': eventType({
    readers,
    data: z.object({ hold: z.string(), reason: z.string().nullable() }),
    describe: () => 'retracted a packet',
  }),
  'notice.raised': eventType({
    readers: 'notices.read',
    data: notice,
    describe: ({ detail }) => `raised a notice: ${detail}`,
  }),
  'notice.acknowledged': eventType({
    readers: 'notices.read',
    data: notice,
    describe: ({ detail }) => `acknowledged a notice: ${detail}`,
  }),
};
