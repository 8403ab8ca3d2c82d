import { Webhook } from 'standardwebhooks';
import { ticketOf } from '@/lib/cases/ticket';
import type { Context } from '@/lib/core/operation';
import { readRetryAfter } from '@/lib/core/retry-after';
import type { Prisma, Row } from '@/lib/db/client';
import { forEventView, toEventView } from '@/lib/events/query-events';
import { postOut } from '@/lib/network/call-out';
import { mailOut } from '@/lib/network/mail-out';
import { emailOf, type Item, slackMessageOf, toItem } from '@/lib/notifications/messages';
import { recordSummaryOf } from '@/lib/notifications/record-summary';
import { addressOf, secretsInForce } from '@/lib/subscriptions/sealed';
import { TIMEOUT } from './schedule';
import { writeWebhookBody } from './webhook-body';

export const withEvent = {
  event: {
    include: {
      ...forEventView,
      case: { select: { key: true, ticketUrl: true, ticketSystem: true, ticketId: true } },
    },
  },
} satisfies Prisma.DeliveryInclude;

type Loaded = Prisma.DeliveryGetPayload<{ include: typeof withEvent }>;

/** What goes out as one message: a single event to a webhook, or several to one person or channel. */
export type Parcel = [Loaded, ...Loaded[]];

export interface Outcome {
  delivered: boolean;
  result: string;
  /** Milliseconds that the receiver has asked to be left alone for. */
  retryAfter?: number;
  /** Trying again is of no use: for this parcel, or for any. */
  gone?: 'recipient' | 'receiver';
}

export async function transmit(
  ctx: Context,
  row: Row.Subscription,
  parcel: Parcel,
): Promise<Outcome> {
  if (row.channel === 'webhook') return postEvent(ctx, row, parcel[0]);

  const { recipientId: id } = parcel[0];
  const person = id
    ? await ctx.db.person.findUnique({ where: { id, disabledAt: null } })
    : undefined;
  if (person === null)
    return { delivered: false, result: 'the person no longer has access', gone: 'recipient' };

  const items: Item[] = [];
  for (const { event } of parcel) {
    const view = toEventView(event);
    items.push(toItem(ctx, view, await recordSummaryOf(ctx, event.caseId, view)));
  }
  if (row.channel === 'email') return sendEmail(ctx, row, items, person);
  return post(ctx, row, JSON.stringify(slackMessageOf(items)));
}

function postEvent(ctx: Context, row: Row.Subscription, { event }: Loaded): Promise<Outcome> {
  const body = writeWebhookBody(toEventView(event), event.case && ticketOf(event.case), ctx.url);
  const signatures = secretsInForce(ctx, row, ctx.now).map((secret) =>
    new Webhook(secret).sign(event.id, ctx.now, body),
  );
  return post(ctx, row, body, {
    'webhook-id': event.id,
    'webhook-timestamp': String(Math.floor(ctx.now.getTime() / 1000)),
    'webhook-signature': signatures.join(' '),
  });
}

async function post(
  ctx: Context,
  row: Row.Subscription,
  body: string,
  headers: Record<string, string> = {},
): Promise<Outcome> {
  const answer = await postOut({
    url: new URL(addressOf(ctx, row).url),
    headers: { 'content-type': 'application/json', 'user-agent': 'Holdpoint', ...headers },
    body,
    signal: AbortSignal.timeout(TIMEOUT),
    privateNetworks: ctx.privateNetworks,
  });
  if ('failure' in answer) return { delivered: false, result: answer.failure };

  const { status } = answer;
  const isRedirect = status >= 300 && status < 400;
  return {
    delivered: status >= 200 && status < 300,
    result: `the receiver answered ${status}${isRedirect ? ', and redirects are not followed' : ''}`,
    retryAfter: readRetryAfter(answer.retryAfter, ctx.now),
    gone: status === 410 ? 'receiver' : undefined,
  };
}

/** A test that a key asks for has no person to go to, and goes to the sender. */
async function sendEmail(
  ctx: Context,
  row: Row.Subscription,
  items: Item[],
  person?: Row.Person,
): Promise<Outcome> {
  const { url, from, user, password } = addressOf(ctx, row);
  const sender = { name: 'Holdpoint', address: from ?? '' };
  const failed = await mailOut({
    url: new URL(url),
    user,
    password,
    message: {
      ...emailOf(items, ctx),
      from: sender,
      to: person ? { name: person.name, address: person.email } : sender,
      headers: { 'Auto-Submitted': 'auto-generated' },
    },
    signal: AbortSignal.timeout(TIMEOUT),
    privateNetworks: ctx.privateNetworks,
  });
  return { delivered: !failed, result: failed?.failure ?? 'the mail server took it' };
}
