import type { z } from 'zod';
import type { Context } from '@/lib/core/operation';
import type { HoldRow } from '@/lib/holds/hold-view';
import { WHOLE_CASE } from '@/lib/sources/record-schema';
import { findPolicy } from './actions';
import { whyNotAttest } from './attestable';
import { decide, toVerdict } from './decide';
import { gatherInputs } from './gather-inputs';
import type { holdInDetail } from './hold-schema';
import { findOperation } from './operations';
import { savedParams } from './saved-decision';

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
  const policy = await findPolicy(ctx, action);
  const inputs = await gatherInputs(ctx, { id: caseId, key: hold.case.key }, request, policy);
  const place = { source: hold.sourceKey ?? '', scope: hold.scope ?? WHOLE_CASE };

  const which = hold.operationId ? { id: hold.operationId } : { key: operationId ?? undefined };
  return {
    action,
    irreversible: inputs.policy?.irreversible ?? null,
    ...toVerdict(decide(inputs)),
    attestable: hold.status === 'open' && whyNotAttest(inputs, place) === null,
    lastRequest: last && { operationId, params, at: last.decidedAt },
    operation: await findOperation(ctx, { caseId, action, ...which }),
  };
}
