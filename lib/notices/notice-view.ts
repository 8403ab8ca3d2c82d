import type { Context } from '@/lib/core/operation';
import type { Prisma } from '@/lib/db/client';
import type { NoticeView } from './schema';

export const forView = {
  case: { select: { key: true } },
  operation: { select: { key: true } },
} satisfies Prisma.NoticeInclude;

export function toNoticeView(
  { actor }: Context,
  row: Prisma.NoticeGetPayload<{ include: typeof forView }>,
): NoticeView {
  return {
    ...row,
    domain: row.domainKey,
    mine: actor.kind === 'person' && row.recipients.includes(actor.email),
    case: row.case?.key ?? null,
    operationId: row.operation?.key ?? null,
    acknowledgedBy: row.acknowledgedByName,
  };
}
