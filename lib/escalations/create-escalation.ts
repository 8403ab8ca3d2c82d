import { storeAttempts } from '@/lib/cases/attempts';
import { storeCandidates, storeCustomer } from '@/lib/cases/customer';
import { storeFacts } from '@/lib/cases/facts';
import { FirstRows } from '@/lib/cases/first-rows';
import { storeIssues } from '@/lib/cases/issues';
import { lockCaseByKey } from '@/lib/cases/lock-case';
import { storeMessages } from '@/lib/cases/messages';
import { storeTicket } from '@/lib/cases/ticket';
import type { FieldError } from '@/lib/core/error';
import { newId } from '@/lib/core/ids';
import { operation } from '@/lib/core/operation';
import { transact } from '@/lib/events/transact';
import { escalationUrl } from './escalation-view';
import { openOrJoin } from './open-or-join';
import { readHandoff } from './read-handoff';
import type { HandoffEnvelope } from './schema';
import { stakesOf } from './stakes';
import { storeProposal } from './store-proposal';
import { isHeld } from './words';

export const createEscalation = operation('escalations.create', (ctx, request: HandoffEnvelope) => {
  const { trigger } = request;
  const { title, summary, tags, customer, unread, ...parts } = readHandoff(request);
  const stakes = stakesOf(parts.proposal?.params ?? {});

  return transact(ctx, async (tx) => {
    const { id: caseId, key, isNew } = await lockCaseByKey(tx, request.case);
    const first = isNew ? new FirstRows() : undefined;
    const { escalation, joined } = await openOrJoin(
      tx,
      caseId,
      { trigger, tags, stakes },
      summary,
      { isNew },
    );
    const { id, status, version } = escalation;

    if (customer && !(await storeCustomer(tx, caseId, customer, first))) {
      const detail = 'This case is about a customer with another id. Give each their own case.';
      unread.push({ pointer: '/customer', detail, value: customer });
    }
    await storeCandidates(tx, caseId, parts.candidates);
    if (parts.ticket) await storeTicket(tx, caseId, parts.ticket);
    const handoff = {
      id: newId('hand'),
      escalationId: id,
      position: version,
      trigger,
      title,
      summary,
      agentName: tx.actor.name,
      unread: JSON.stringify(unread),
      createdAt: tx.now,
    };
    if (first) first.add('Handoff', [handoff]);
    else await tx.db.handoff.createMany({ data: [handoff] });

    await storeMessages(tx, caseId, parts.transcript, 'history', first);
    const warnings: FieldError[] = [...unread];
    await storeFacts(
      tx,
      caseId,
      parts.facts,
      (detail) => warnings.push({ pointer: '/facts', detail }),
      first,
    );
    await storeIssues(tx, caseId, parts.issues);
    await storeAttempts(tx, caseId, parts.attempts, 'history', first);
    const proposal = parts.proposal
      ? await storeProposal(tx, { id, caseId, version }, parts.proposal, first)
      : undefined;
    await first?.store(tx.db);

    const url = escalationUrl(tx, id);
    const agentMaySpeak = !isHeld(escalation);
    return { id, case: key, status, url, agentMaySpeak, joined, proposal, warnings };
  });
});
