import { z } from 'zod';
import { ticket, type Ticket } from '@/lib/cases/details-schema';
import { event, type EventView } from '@/lib/events/schema';

/** As Standard Webhooks advises. */
const MAX_BYTES = 20_000;

export const webhookBody = event.omit({ at: true, hash: true }).extend({
  timestamp: z.iso.datetime(),
  ticket: ticket.nullable().describe('The helpdesk ticket of its case.'),
  data: event.shape.data.describe('Null once erased, and where the body would pass 20 kB.'),
  url: z.string().describe('Where the feed has the whole event.'),
});

export function writeWebhookBody(view: EventView, ticket: Ticket | null, deskUrl: string): string {
  const url = `${deskUrl}/api/v1/events?after=${view.sequence - 1}&limit=1`;
  const body = webhookBody.parse({ ...view, timestamp: view.at.toISOString(), ticket, url });
  const whole = JSON.stringify(body);
  if (Buffer.byteLength(whole) <= MAX_BYTES) return whole;
  return JSON.stringify({
    ...body,
    data: null,
    summary: body.summary.slice(0, 1000).toWellFormed(),
  });
}
