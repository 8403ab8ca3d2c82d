import { z } from 'zod';
import { instant, text } from '@/lib/core/fields';
import { jsonObject } from '@/lib/core/json';
import { author } from './schema';

export const MAX_ISSUES = 100;
const MAX_RULES = 50;
const MAX_CANDIDATES = 50;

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

export const namedCustomer = z.object({ customer: jsonObject });

export const contextQuery = z.object({
  budget: z.coerce.number<number>().int().min(0).default(12_000).describe('In characters.'),
});

export const keySearch = z.object({ q: text(200) });
export const foundKeys = z.object({ keys: z.array(z.string()).describe('The closest few.') });
