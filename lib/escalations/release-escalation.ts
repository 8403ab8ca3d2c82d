import { lockCasesByKey } from '@/lib/cases/lock-case';
import { operation } from '@/lib/core/operation';
import type { Row } from '@/lib/db/client';
import { transact, type Transaction } from '@/lib/events/transact';
import type { ReleaseCause } from '@/lib/events/types/escalations';
import { beginMove } from './begin-move';
import { viewEscalation } from './escalation-view';
import { changeHolder } from './holding';
import { unfinishedStatuses } from './words';

export const releaseEscalation = operation('escalations.work', (ctx, { id }: { id: string }) =>
  transact(ctx, async (tx) => {
    await release(tx, await beginMove(tx, id, 'release'), 'person');
    return viewEscalation(tx, id);
  }),
);

export async function releaseAllHeldBy(tx: Transaction, holderId: string): Promise<void> {
  for (const escalation of await lockAllHeldBy(tx, holderId)) {
    await release(tx, escalation, 'no_access');
  }
}

export async function lockAllHeldBy(tx: Transaction, holderId: string): Promise<Row.Escalation[]> {
  const where = { holderId, status: { in: [...unfinishedStatuses] } };
  const cases = await tx.db.case.findMany({
    where: { escalations: { some: where } },
    select: { key: true },
  });
  const locked = await lockCasesByKey(
    tx,
    cases.map(({ key }) => key),
  );
  return tx.db.escalation.findMany({ where: { ...where, caseId: { in: [...locked.values()] } } });
}

export async function release(
  tx: Transaction,
  escalation: Row.Escalation,
  cause: ReleaseCause,
): Promise<void> {
  const { id, caseId, teamId } = escalation;
  await changeHolder(tx, escalation, null);
  tx.emit({ type: 'escalation.released', subjectId: id, caseId, data: { cause, teamId } });
}
