import { z } from 'zod';
import { instant } from '@/lib/core/fields';
import { pageQuery } from '@/lib/core/paging';

export const notice = z
  .object({
    id: z.string(),
    kind: z.enum(['policy_loosened', 'changed_in_flight']),
    detail: z.string(),
    domain: z.string().nullable().describe("Null for one that is the admins'."),
    recipients: z.array(z.string()).describe('Who answered for the domain just before it.'),
    mine: z.boolean().describe('Whether the caller is among them.'),
    case: z.string().nullable(),
    operationId: z.string().nullable(),
    createdAt: instant,
    acknowledgedAt: instant.nullable(),
    acknowledgedBy: z.string().nullable(),
  })
  .meta({ id: 'Notice' });
export type Notice = z.output<typeof notice>;
export type NoticeView = z.input<typeof notice>;

export const noticeQuery = pageQuery.extend({
  status: z.enum(['open', 'acknowledged']).optional(),
  owner: z.literal('me').optional(),
});
export type NoticeQuery = z.output<typeof noticeQuery>;
