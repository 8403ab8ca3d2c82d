import type { z } from 'zod';
import { notFound } from '@/lib/core/error';
import { type JsonObject, storedJson } from '@/lib/core/json';
import { markOf } from '@/lib/core/mark';
import type { Context, Desk } from '@/lib/core/operation';
import type { Prisma } from '@/lib/db/client';
import { priorityOf } from '@/lib/teams/words';
import { personName, toProposalView, withDecider } from './proposal-view';
import type { escalation, escalationInList, UnreadPart } from './schema';
import { foremost, stakesOf } from './stakes';
import { isHeld } from './words';

/** A list leaves out the unread parts of handoffs, which can be large. */
export const forList = {
  case: { select: { key: true, customer: true, candidates: true } },
  holder: personName,
  climbedTo: personName,
  team: { select: { id: true, key: true, name: true } },
  handoffs: { omit: { unread: true }, orderBy: { position: 'asc' } },
  proposals: { include: withDecider, orderBy: { position: 'asc' } },
} satisfies Prisma.EscalationInclude;

export function escalationUrl({ url }: Desk, id: string): string {
  return `${url}/escalations/${id}`;
}

export function toListView(
  desk: Desk,
  row: Prisma.EscalationGetPayload<{ include: typeof forList }>,
): z.input<typeof escalationInList> {
  const proposals = row.proposals.map(toProposalView);
  return {
    ...row,
    case: row.case.key,
    url: escalationUrl(desk, row.id),
    title: row.handoffs.findLast(({ title }) => title)?.title ?? null,
    summary: row.handoffs.findLast(({ summary }) => summary)?.summary ?? null,
    customer: row.case.customer ? storedJson<JsonObject>(row.case.customer) : null,
    candidates: storedJson<JsonObject[]>(row.case.candidates ?? '[]').length,
    priority: priorityOf(row.priority),
    markedUnnecessary: markOf(row),
    agentMaySpeak: !isHeld(row),
    stakes: stakesOf(foremost(proposals)?.params ?? {}),
    proposals,
    outcome: row.status === 'resolved' || row.status === 'handed_back' ? row.status : null,
  };
}

export async function viewEscalation(
  ctx: Context,
  id: string,
): Promise<z.input<typeof escalation>> {
  const row = await ctx.db.escalation.findUnique({
    where: { id },
    include: {
      ...forList,
      handoffs: { orderBy: { position: 'asc' } },
      bouncedFrom: { include: { holder: personName } },
    },
  });
  if (!row) throw notFound('escalation', id);

  const handoffs = row.handoffs.map((handoff) => ({
    ...handoff,
    unread: storedJson<UnreadPart[]>(handoff.unread),
  }));
  return { ...toListView(ctx, row), handoffs, bouncedFrom: row.bouncedFrom };
}
