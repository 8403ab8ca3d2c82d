import type { z } from 'zod';
import type { Context } from '@/lib/core/operation';
import type { HoldRow } from '@/lib/holds/hold-view';
import { decide } from './decide';
import { gatherInputs } from './gather-inputs';
import { findOperation, savedParams } from './operations';
import type { holdInDetail } from './schema';

type Standing = z.input<typeof holdInDetail>['gate'][number];

/** What the gate would say now to the latest request for an action. It changes nothing. */
export async function actionStanding(
  ctx: Context,
  hold: HoldRow,
  action: string,
): Promise<Standing> {
  const { caseId } = hold;
  const last = await ctx.db.gateDecision.findFirst({
    where: { caseId, action },
    include: { payload: { select: { text: true } } },
    orderBy: [{ decidedAt: 'desc' }, { id: 'desc' }],
  });
  const operationId = last?.operationKey ?? null;
  const params = last && savedParams(last.payload);
  const request = { action, operationId, params: params ?? {} };
  const inputs = await gatherInputs(ctx, { id: caseId, key: hold.case.key }, request);
  const { result, objections, checklist } = decide(inputs);

  const which = hold.operationId ? { id: hold.operationId } : { key: operationId ?? undefined };
  return {
    action,
    irreversible: inputs.policy?.irreversible ?? null,
    decision: result,
    findings: [
      ...objections.map((objection) => ({ ...objection, source: null, scope: null })),
      ...checklist.map((row) => ({ ...row, scope: row.scope || null })),
    ],
    lastRequest: last && { operationId, params, at: last.decidedAt },
    operation: await findOperation(ctx, { caseId, action, ...which }),
  };
}
