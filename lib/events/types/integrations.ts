import { z } from 'zod';
import { count } from '@/lib/core/words';
import { eventType } from '../event-type';

const readers = 'subscriptions.read';
/** Never the whole address: its path may be a secret. */
const subscription = z.object({ name: z.string(), channel: z.string(), host: z.string() });
const settings = subscription.extend({
  eventTypes: z.array(z.string()),
  topics: z.array(z.string()),
});
const toolRules = z.array(z.record(z.string(), z.unknown()));

export const integrationEvents = {
  'criteria.changed': eventType({
    readers: 'escalations.read',
    data: z.object({ version: z.int(), guidance: z.array(z.string()), examples: z.int() }),
    describe: () => 'changed the escalation criteria',
  }),
  'criteria.example_added': eventType({
    readers: 'escalations.read',
    data: z.object({ situation: z.string(), decision: z.string(), reasoning: z.string() }),
    describe: ({ decision }) => `added an example of when to ${decision}`,
  }),
  'gate.tools_mapped': eventType({
    readers: 'policy.read',
    data: z.object({ before: toolRules, after: toolRules }),
    describe: ({ after }) =>
      `changed which tools ask the gate, now by ${count(after.length, 'rule')}`,
  }),
  'subscription.added': eventType({
    readers,
    data: settings,
    describe: ({ name, host }) => `added the subscription ${name}, to ${host}`,
  }),
  'subscription.changed': eventType({
    readers,
    data: settings,
    describe: ({ name }) => `changed the subscription ${name}`,
  }),
  'subscription.disabled': eventType({
    readers,
    data: subscription.extend({ reason: z.string().nullable() }),
    describe: ({ name, reason }) =>
      `turned off the subscription ${name}${reason ? `: ${reason}` : ''}`,
  }),
  'subscription.enabled': eventType({
    readers,
    data: subscription,
    describe: ({ name }) => `turned on the subscription ${name}`,
  }),
  'subscription.removed': eventType({
    readers,
    data: subscription,
    describe: ({ name }) => `removed the subscription ${name}`,
  }),
  'subscription.rotated': eventType({
    readers,
    data: subscription,
    describe: ({ name }) => `gave the subscription ${name} a new secret`,
  }),
  'subscription.replayed': eventType({
    readers,
    data: subscription.extend({ deliveries: z.int() }),
    describe: ({ name, deliveries }) =>
      `replayed ${count(deliveries, 'delivery', 'deliveries')} to ${name}`,
  }),
  'subscription.tested': eventType({
    readers,
    data: subscription,
    describe: ({ name }) => `sent a test to ${name}`,
  }),
  'person.notifications_chosen': eventType({
    readers: 'access.read',
    data: z.object({ email: z.array(z.string()), slack: z.array(z.string()) }),
    describe: () => 'chose what to be told of',
  }),
};
