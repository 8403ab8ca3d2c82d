import type { z } from 'zod';
import { type CaseRef, lockCaseByKey } from '@/lib/cases/lock-case';
import { newId } from '@/lib/core/ids';
import { operation } from '@/lib/core/operation';
import { later, SECOND } from '@/lib/core/time';
import { newPayload } from '@/lib/events/payload';
import { transact, type Transaction } from '@/lib/events/transact';
import { holdPolicySteady } from '@/lib/sources/lock-policy';
import { requireOwnAction } from './actions';
import { decide, type Decision, type GateInputs } from './decide';
import { explain } from './explain';
import { gatherInputs } from './gather-inputs';
import { lockOperationId } from './operations';
import type { gateAnswer, GateRequest } from './schema';

/** What a GateDecision's payload holds. */
export interface SavedDecision {
  inputs: GateInputs;
  decision: Decision;
}

interface Asked extends SavedDecision {
  found: CaseRef;
  answer: z.input<typeof gateAnswer>;
}

/** Answers with the current reasons and opens holds, but grants nothing. */
export const checkAction = operation('gate.check', (ctx, request: GateRequest) =>
  transact(ctx, async (tx) => (await ask(tx, 'check', request)).answer),
);

/** Decides and records the operation in one transaction, under the locks that `ask` takes. */
export const authorizeAction = operation(
  'gate.execute',
  (ctx, request: GateRequest & { operationId: string }) =>
    transact(ctx, async (tx) => {
      const { found, inputs, decision, answer } = await ask(tx, 'authorize', request);
      if (decision.result !== 'allow' || !inputs.policy) return answer;

      const { action, operationId, params } = request;
      const now = new Date(inputs.now);
      const receipts = decision.checklist.flatMap(({ receiptId: id }) => (id ? [{ id }] : []));
      const { id } = await tx.db.operation.create({
        data: {
          id: newId('op'),
          key: operationId,
          activeKey: operationId,
          caseId: found.id,
          action,
          status: 'authorized',
          decisionId: answer.id,
          receipts: { connect: receipts },
          executorName: tx.actor.name,
          createdAt: now,
          readbackDueAt: later(now, inputs.policy.readbackSeconds * SECOND),
        },
      });
      tx.emit({
        type: 'operation.authorized',
        subjectId: id,
        caseId: found.id,
        reach: [`action:${action}`],
        data: { action, operationId, params },
      });
      return answer;
    }),
);

async function ask(
  waiting: Transaction,
  call: 'check' | 'authorize',
  request: GateRequest,
): Promise<Asked> {
  const { action, operationId = null } = request;
  requireOwnAction(waiting.actor, action);
  await holdPolicySteady(waiting);
  if (call === 'authorize' && operationId) await lockOperationId(waiting, operationId);
  const found = await lockCaseByKey(waiting, request.case);
  // A record may have gone stale during the wait for those locks.
  const tx = { ...waiting, now: waiting.clock?.() ?? waiting.now };

  const inputs = await gatherInputs(tx, found, request);
  const decision = decide(inputs);
  const explanation = await explain(tx, found.id, action, decision);

  const id = newId('dec');
  const payload = newPayload({ inputs, decision } satisfies SavedDecision, found.id);
  await tx.db.payload.createMany({ data: [payload] });
  await tx.db.gateDecision.create({
    data: {
      id,
      caseId: found.id,
      action,
      operationKey: operationId,
      call,
      result: decision.result,
      payloadId: payload.id,
      decidedAt: tx.now,
    },
  });

  const answer = { id, decision: decision.result, ...explanation };
  tx.emit({
    type: 'gate.decided',
    subjectId: id,
    caseId: found.id,
    reach: [`action:${action}`],
    data: { ...answer, call, action, operationId, inputsDigest: payload.digest },
  });
  return { found, inputs, decision, answer };
}
