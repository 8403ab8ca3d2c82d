import { storeAttempts } from '@/lib/cases/attempts';
import { storeCandidates, storeCustomer } from '@/lib/cases/customer';
import { storeFacts } from '@/lib/cases/facts';
import { storeIssues } from '@/lib/cases/issues';
import { lockCaseByKey } from '@/lib/cases/lock-case';
import { storeMessages } from '@/lib/cases/messages';
import type { FieldError } from '@/lib/core/error';
import { newId } from '@/lib/core/ids';
import { operation } from '@/lib/core/operation';
import { later, MINUTE } from '@/lib/core/time';
import type { Row } from '@/lib/db/client';
import { transact, type Transaction } from '@/lib/events/transact';
import { escalationUrl } from './escalation-view';
import { readHandoff } from './read-handoff';
import type { HandoffEnvelope } from './schema';
import { storeProposal } from './store-proposal';
import type { Trigger } from './words';

/** A customer who has asked for a person is already waiting for one. */
const minutesToAnswer: Record<Trigger, number> = {
  customer_request: 15,
  policy_gap: 30,
  policy_exception: 30,
  no_progress: 30,
};

export const createEscalation = operation('escalations.create', (ctx, request: HandoffEnvelope) => {
  const { trigger } = request;
  const { title, summary, customer, unread, ...parts } = readHandoff(request);

  return transact(ctx, async (tx) => {
    const { id: caseId, key } = await lockCaseByKey(tx, request.case);
    const { id, status, version } = await openOrJoin(tx, caseId, trigger);
    const joined = version > 1;

    if (customer && !(await storeCustomer(tx, caseId, customer))) {
      const detail = 'This case is about a customer with another id. Give each their own case.';
      unread.push({ pointer: '/customer', detail, value: customer });
    }
    await storeCandidates(tx, caseId, parts.candidates);
    await tx.db.handoff.create({
      data: {
        id: newId('hand'),
        escalationId: id,
        position: version,
        trigger,
        title,
        summary,
        agentName: tx.actor.name,
        unread: JSON.stringify(unread),
        createdAt: tx.now,
      },
    });
    const type = joined ? 'escalation.joined' : 'escalation.created';
    tx.emit({ type, subjectId: id, caseId, data: { trigger, summary } });

    await storeMessages(tx, caseId, parts.transcript, 'history');
    const warnings: FieldError[] = [...unread];
    await storeFacts(tx, caseId, parts.facts, (detail) =>
      warnings.push({ pointer: '/facts', detail }),
    );
    await storeIssues(tx, caseId, parts.issues);
    await storeAttempts(tx, caseId, parts.attempts, 'history');
    const proposal = parts.proposal
      ? await storeProposal(tx, { id, caseId, version }, parts.proposal)
      : undefined;

    const url = escalationUrl(tx, id);
    return { id, case: key, status, url, joined, proposal, warnings };
  });
});

async function openOrJoin(
  tx: Transaction,
  caseId: string,
  trigger: Trigger,
): Promise<Row.Escalation> {
  const dueAt = later(tx.now, minutesToAnswer[trigger] * MINUTE);
  const unfinished = await tx.db.escalation.findUnique({ where: { activeCaseId: caseId } });
  if (unfinished) {
    return tx.db.escalation.update({
      where: { id: unfinished.id },
      data: {
        version: { increment: 1 },
        dueAt: dueAt < unfinished.dueAt ? dueAt : undefined,
        // The queue must show that the customer has asked, whatever the first reason was.
        trigger: trigger === 'customer_request' ? trigger : undefined,
      },
    });
  }

  return tx.db.escalation.create({
    data: {
      id: newId('esc'),
      caseId,
      activeCaseId: caseId,
      trigger,
      status: 'open',
      version: 1,
      createdAt: tx.now,
      dueAt,
    },
  });
}
