import { z } from 'zod';
import { instant, keyOrInteger, remark, text } from '@/lib/core/fields';
import { jsonObject } from '@/lib/core/json';
import { author } from './schema';

export const MAX_ISSUES = 100;
const MAX_RULES = 50;
const MAX_CANDIDATES = 50;
const MAX_IDENTIFIERS = 20;

const issueStatus = z.enum(['open', 'resolved']);

export const newIssue = z.object({ name: text(200), status: issueStatus.default('open') });
export type NewIssue = z.output<typeof newIssue>;

export const newIssues = z.object({ items: z.array(newIssue).max(MAX_ISSUES) });

export const issue = z
  .object({
    name: z.string(),
    status: issueStatus,
    setBy: author.nullable().describe('Null until someone sets its status.'),
    setAt: instant.nullable(),
  })
  .meta({ id: 'Issue' });
export type Issue = z.output<typeof issue>;

export const rules = z.object({ items: z.array(text(2000)).max(MAX_RULES) });

export const candidates = z
  .array(jsonObject)
  .max(MAX_CANDIDATES)
  .describe('The customers who match, where there are several. None is chosen.');

export const newTicket = z.object({
  url: text(2000).pipe(
    z.url({ protocol: /^https?$/, error: 'Give the ticket’s address, starting with https://.' }),
  ),
  system: remark(100).describe('Such as "Zendesk".'),
  id: keyOrInteger.nullable().default(null).describe('Its number there.'),
});
export type Ticket = z.output<typeof newTicket>;

export const ticket = z
  .object({ url: z.string(), system: z.string().nullable(), id: z.string().nullable() })
  .meta({ id: 'Ticket' });

export const namedCustomer = z.object({ customer: jsonObject });

export const customerChoice = z.object({
  candidates: candidates.describe('The case’s candidates, as you saw them.'),
  index: z.int().min(0).describe('Which of them it is, counted from 0.'),
  identifiers: z
    .array(z.string())
    .min(1)
    .max(MAX_IDENTIFIERS)
    .describe('The names of what the customer gave, such as "email".'),
});
export type CustomerChoice = z.output<typeof customerChoice>;

export const contextQuery = z.object({
  budget: z.coerce.number<number>().int().min(0).default(12_000).describe('In characters.'),
});

export const keySearch = z.object({ q: text(200) });
export const foundKeys = z.object({ keys: z.array(z.string()).describe('The closest few.') });
