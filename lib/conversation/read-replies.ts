import type { z } from 'zod';
import { notFound } from '@/lib/core/error';
import { type Context, operation } from '@/lib/core/operation';
import { keyset } from '@/lib/core/paging';
import type { Prisma } from '@/lib/db/client';
import { personName } from '@/lib/escalations/proposal-view';
import type { reply, ReplyQuery } from './schema';

type ReplyView = z.input<typeof reply>;

const include = {
  author: personName,
  escalation: { select: { case: { select: { key: true } } } },
} satisfies Prisma.ReplyInclude;

function toView(row: Prisma.ReplyGetPayload<{ include: typeof include }>): ReplyView {
  return { ...row, case: row.escalation.case.key };
}

/** Oldest first, which is the order in which to deliver them. */
export const listReplies = operation('escalations.read', async ({ db }, query: ReplyQuery) => {
  const { toPage, where, ...window } = keyset('createdAt', 'asc', query);
  const escalation = query.case === undefined ? undefined : { case: { key: query.case } };
  const rows = await db.reply.findMany({
    ...window,
    where: { ...where, escalation, status: query.status },
    include,
  });
  const page = toPage(rows);
  return { ...page, items: page.items.map(toView) };
});

export async function readReplies({ db }: Context, caseId: string): Promise<ReplyView[]> {
  const rows = await db.reply.findMany({
    where: { escalation: { caseId } },
    orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
    include,
  });
  return rows.map(toView);
}

export async function viewReply({ db }: Context, id: string): Promise<ReplyView> {
  const row = await db.reply.findUnique({ where: { id }, include });
  if (!row) throw notFound('reply', id);
  return toView(row);
}
