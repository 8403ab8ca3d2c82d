import type { Context } from '@/lib/core/operation';
import { lockTypes } from '@/lib/documents/lock-types';
import { transact } from '@/lib/events/transact';
import { observeLabels } from './observe-label';

const LABELS_A_TURN = 200;

/**
 * For a timer: labels that no review brings to the watch. They were given before an upgrade, or have
 * been scored again.
 */
export async function observeBacklog(ctx: Context): Promise<void> {
  const due = await ctx.db.$queryRaw<{ documentId: string; documentType: string }[]>`
    SELECT "documentId", (SELECT "documentType" FROM "Document" WHERE id = "documentId")
    FROM "DriftBacklog" ORDER BY "dueAt" LIMIT ${LABELS_A_TURN}`;
  if (due.length === 0) return;

  const documentIds = due.map(({ documentId }) => documentId);
  await transact(ctx, async (tx) => {
    await lockTypes(
      tx,
      due.map(({ documentType }) => documentType),
    );
    await tx.db.driftBacklog.deleteMany({ where: { documentId: { in: documentIds } } });
    await observeLabels(tx, documentIds);
  });
}
