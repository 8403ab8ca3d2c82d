import { addMessages } from '@/lib/cases/add-to-case';
import { findCase } from '@/lib/cases/lock-case';
import { readMessage } from '@/lib/cases/transcript/read-message';
import type { JsonObject } from '@/lib/core/json';
import { operation } from '@/lib/core/operation';
import type { Row } from '@/lib/db/client';
import { resurface } from '@/lib/escalations/resume';
import { isHeld } from '@/lib/escalations/words';
import { transact, type Transaction } from '@/lib/events/transact';

/** Adds messages to a case, and tells the agent whether it may answer them. */
export const receiveMessages = operation(
  'cases.report',
  (ctx, input: { key: string; items: JsonObject[] }) =>
    transact(ctx, async (tx) => {
      const { added } = await addMessages(tx, input);
      const { id: activeCaseId } = await findCase(tx, input.key);

      const found = await tx.db.escalation.findUnique({ where: { activeCaseId } });
      const escalation =
        found && input.items.some(isFromCustomer) ? await callForReply(tx, found) : found;
      return { added, agentMaySpeak: !escalation || !isHeld(escalation) };
    }),
);

async function callForReply(tx: Transaction, found: Row.Escalation): Promise<Row.Escalation> {
  const { id, caseId, holderId, teamId } = await resurface(tx, found, 'customer');
  tx.emit({ type: 'escalation.customer_wrote', subjectId: id, caseId, data: { holderId, teamId } });
  return tx.db.escalation.update({ where: { id }, data: { customerWroteAt: tx.now } });
}

/** Anthropic puts tool results in the user's turn. */
function isFromCustomer(raw: JsonObject): boolean {
  const { role, parts } = readMessage(raw);
  return role === 'user' && parts.some(({ type }) => type !== 'tool_result');
}
