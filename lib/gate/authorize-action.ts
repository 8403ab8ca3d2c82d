import { newId } from '@/lib/core/ids';
import { operation } from '@/lib/core/operation';
import { later, SECOND } from '@/lib/core/time';
import { askGate } from './ask-gate';
import { entryOf } from './running-totals';
import type { GateRequest } from './schema';

/** Decides and records the operation in one transaction. */
export const authorizeAction = operation(
  'gate.execute',
  (ctx, { attempt, ...request }: GateRequest & { operationId: string; attempt?: string }) =>
    askGate(ctx, 'authorize', request, async (tx, { found, inputs, decision, answer }) => {
      const { policy, approvedProposal: proposalId } = inputs;
      if (decision.result !== 'allow' || !policy) return answer;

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
          attempt,
          proposalId,
          ...entryOf(policy.limit, params),
          receipts: { connect: receipts },
          executorName: tx.actor.name,
          createdAt: now,
          readbackDueAt: later(now, policy.readbackSeconds * SECOND),
        },
      });
      if (proposalId) {
        await tx.db.proposal.updateMany({ where: { id: proposalId }, data: { expiresAt: null } });
      }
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
