import { z } from 'zod';
import { email, instant, personRef, text } from '@/lib/core/fields';
import { jsonObject } from '@/lib/core/json';
import { pageQuery } from '@/lib/core/paging';
import { topicList } from '@/lib/notifications/schema';

export const channel = z.enum(['webhook', 'slack', 'email']);
export type Channel = z.output<typeof channel>;

const settings = z.strictObject({
  name: text(100).optional().describe('By default, its channel and host.'),
  url: text(2000).describe(
    'For email, smtp://HOST:PORT or smtps://HOST:PORT. It is stored sealed, and only its host is shown again.',
  ),
  eventTypes: z
    .array(text(100).toLowerCase())
    .max(200)
    .optional()
    .describe('A webhook’s types of event, or their subjects: ["proposal.approved", "hold"].'),
  person: email
    .nullish()
    .describe('The one person whom a Slack address reaches. They choose what they get.'),
  topics: topicList
    .optional()
    .describe('What a shared Slack channel gets. By default, everything.'),
  from: z
    .preprocess(
      (given) => (typeof given === 'string' ? given.replace(/^.*<(.+)>\s*$/, '$1') : given),
      email,
    )
    .optional()
    .describe('The sender of email.'),
  user: text(500).nullish().describe('For the mail server.'),
  password: z.string().min(1).max(2000).nullish(),
});
export type Settings = z.output<typeof settings>;

export const newSubscription = settings.extend({ channel: channel.default('webhook') });
export type NewSubscription = z.output<typeof newSubscription>;

export const subscriptionChange = settings.partial().extend({ enabled: z.boolean().optional() });
export type SubscriptionChange = z.output<typeof subscriptionChange>;

export const subscription = z
  .object({
    id: z.string(),
    channel,
    name: z.string(),
    host: z.string().describe('The scheme, host and port of its address.'),
    eventTypes: z.array(z.string()),
    topics: topicList,
    person: personRef.nullable(),
    from: z.string().nullable(),
    user: z.string().nullable(),
    enabled: z.boolean(),
    disabledReason: z.string().nullable(),
    oldSecretUntil: instant
      .nullable()
      .describe('Until then, the secret before this one signs too.'),
    waiting: z.int().describe('Deliveries that are yet to be tried, or tried again.'),
    failed: z.int().describe('Deliveries that were given up.'),
    lastAttempt: z.object({ at: instant, delivered: z.boolean(), result: z.string() }).nullable(),
    createdAt: instant,
  })
  .meta({ id: 'Subscription' });
export type Subscription = z.output<typeof subscription>;

export const subscriptionWithSecret = subscription.extend({
  secret: z.string().nullable().describe('Of a webhook. It is not shown again.'),
});

export const rotation = z.object({
  overlapHours: z
    .number()
    .min(0)
    .max(168)
    .default(24)
    .describe('How long the old secret signs too. Use 0 after a leak.'),
});

const deliveryStatus = z.enum(['pending', 'delivered', 'failed']);

export const delivery = z
  .object({
    id: z.string(),
    event: z.object({
      id: z.string().describe('Its `webhook-id`.'),
      type: z.string(),
      case: z.string().nullable(),
    }),
    to: z.string().nullable().describe('Whom an email is for.'),
    status: deliveryStatus,
    attempts: z.int(),
    lastAttemptAt: instant.nullable(),
    lastResult: z.string().nullable(),
    nextAttemptAt: instant.nullable(),
    createdAt: instant,
  })
  .meta({ id: 'Delivery' });
export type Delivery = z.output<typeof delivery>;

export const deliveryQuery = pageQuery.extend({ status: deliveryStatus.optional() });
export type DeliveryQuery = z.output<typeof deliveryQuery>;

export const testResult = z.object({ delivered: z.boolean(), result: z.string() });

export const replayed = z.object({ replayed: z.int() });

export const eventTypeList = z.object({
  items: z.array(
    z.object({ type: z.string(), data: jsonObject.describe('The JSON Schema of its `data`.') }),
  ),
});
