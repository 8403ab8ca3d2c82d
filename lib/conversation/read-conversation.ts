import type { z } from 'zod';
import type { Context } from '@/lib/core/operation';
import { personName } from '@/lib/escalations/proposal-view';
import { isHeld } from '@/lib/escalations/words';
import type { conversation } from './schema';

/** Who has a case's conversation, and how things were left the last time that a person did. */
export async function readConversation(
  { db }: Context,
  caseId: string,
): Promise<z.input<typeof conversation>> {
  const unfinished = await db.escalation.findUnique({
    where: { activeCaseId: caseId },
    include: { holder: personName },
  });
  const rows = await db.ending.findMany({
    where: { escalation: { caseId } },
    include: { person: personName, escalation: { select: { trigger: true } } },
    orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
  });
  const endings = rows.map((row) => ({
    ...row,
    outcome: row.handedBack ? ('handed_back' as const) : ('resolved' as const),
    instructions: row.note,
    by: row.person,
    at: row.createdAt,
  }));

  const met = endings.find(({ escalation }) => escalation.trigger === 'customer_request');
  const asksAgain =
    unfinished?.trigger === 'customer_request' && unfinished.id !== met?.escalationId;
  return {
    agentMaySpeak: !unfinished || !isHeld(unfinished),
    heldBy: unfinished?.holder ?? null,
    escalationId: unfinished?.id ?? null,
    lastEnding: endings[0] ?? null,
    requestMet: asksAgain ? null : (met ?? null),
  };
}
