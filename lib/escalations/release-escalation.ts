import { lockCasesByKey } from '@/lib/cases/lock-case';
import { actingPerson, operation } from '@/lib/core/operation';
import type { Row } from '@/lib/db/client';
import { transact, type Transaction } from '@/lib/events/transact';
import { beginMove } from './begin-move';
import { viewEscalation } from './escalation-view';

export const releaseEscalation = operation('escalations.work', (ctx, { id }: { id: string }) =>
  transact(ctx, async (tx) => {
    await release(tx, await beginMove(tx, id, 'release'), actingPerson(tx).id);
    return viewEscalation(tx, id);
  }),
);

export async function releaseAllHeldBy(tx: Transaction, holderId: string): Promise<void> {
  const held = await tx.db.escalation.findMany({
    where: { holderId, status: 'claimed' },
    include: { case: { select: { key: true } } },
  });
  await lockCasesByKey(
    tx,
    held.map((escalation) => escalation.case.key),
  );
  for (const escalation of held) await release(tx, escalation, holderId);
}

async function release(
  tx: Transaction,
  { id, caseId }: Row.Escalation,
  holderId: string,
): Promise<void> {
  const { count } = await tx.db.escalation.updateMany({
    where: { id, holderId, status: 'claimed' },
    data: { status: 'open', holderId: null, claimedAt: null, version: { increment: 1 } },
  });
  if (count > 0) tx.emit({ type: 'escalation.released', subjectId: id, caseId, data: {} });
}
