import type { z } from 'zod';
import type { Context } from '@/lib/core/operation';
import { personName } from '@/lib/escalations/proposal-view';
import type { conversation } from './schema';

/** Who has a case's conversation, and how things were left the last time that a person did. */
export async function readConversation(
  { db }: Context,
  caseId: string,
): Promise<z.input<typeof conversation>> {
  const escalations = await db.escalation.findMany({
    where: { caseId },
    include: { holder: personName },
    orderBy: [{ finishedAt: 'desc' }, { id: 'desc' }],
  });
  const unfinished = escalations.find(({ activeCaseId }) => activeCaseId !== null);
  const endings = escalations.flatMap(({ id, status, holder, finishedAt, note, ...rest }) =>
    finishedAt && (status === 'resolved' || status === 'handed_back')
      ? {
          ...rest,
          escalationId: id,
          outcome: status,
          by: holder,
          at: finishedAt,
          instructions: note,
        }
      : [],
  );
  const asksAgain = unfinished?.trigger === 'customer_request';

  return {
    agentMaySpeak: !unfinished?.holder,
    heldBy: unfinished?.holder ?? null,
    escalationId: unfinished?.id ?? null,
    lastEnding: endings[0] ?? null,
    requestMet: asksAgain
      ? null
      : (endings.find(({ trigger }) => trigger === 'customer_request') ?? null),
  };
}
