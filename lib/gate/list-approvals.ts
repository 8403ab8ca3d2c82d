import { type JsonObject, storedJson } from '@/lib/core/json';
import { operation } from '@/lib/core/operation';
import { keyset } from '@/lib/core/paging';
import { later } from '@/lib/core/time';
import { APPROVAL_LIFE } from '@/lib/escalations/approval-life';
import { withinReach } from './actions';
import type { GateQuery } from './operation-schema';

/** Operations that a person has approved, and that no executor has had authorised yet. */
export const listApprovals = operation('holds.read', async (ctx, query: GateQuery) => {
  const { toPage, where, ...window } = keyset('decidedAt', 'desc', query);
  const declared = await ctx.db.action.findMany({ select: { key: true } });
  const rows = await ctx.db.proposal.findMany({
    ...window,
    where: {
      ...where,
      AND: [withinReach(ctx.actor, query), { action: { in: declared.map(({ key }) => key) } }],
      status: 'approved',
      decidedAt: { gt: later(ctx.now, -APPROVAL_LIFE) },
      operationId: query.operationId ?? { not: null },
      operations: { none: { status: { not: 'no_effect' } } },
    },
    include: { case: { select: { key: true } }, decider: { select: { name: true } } },
  });
  const page = toPage(rows);
  const items = page.items.flatMap(({ operationId, decider, decidedAt, ...row }) => {
    if (!operationId || !decider || !decidedAt) return [];
    return {
      ...row,
      proposalId: row.id,
      case: row.case.key,
      operationId,
      params: storedJson<JsonObject>(row.params),
      by: decider.name,
      approvedAt: decidedAt,
      expiresAt: later(decidedAt, APPROVAL_LIFE),
    };
  });
  return { ...page, items };
});
