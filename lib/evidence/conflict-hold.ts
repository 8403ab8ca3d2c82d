import type { Transaction } from '@/lib/events/transact';
import { forView, type HoldRow } from '@/lib/holds/hold-view';
import { endHold, openHold, updateHold } from '@/lib/holds/store-hold';
import { seatFinder } from './judges';
import type { ConflictView } from './schema';

/** The one hold on an open conflict, once the gate has refused an action for it. */
export async function raiseConflictHold(
  tx: Transaction,
  conflictId: string,
  action: string,
  detail: string,
): Promise<HoldRow> {
  const row = await tx.db.conflict.findUniqueOrThrow({ where: { id: conflictId } });
  const [seat] = (await seatFinder(tx, [row]))(row);
  const open = await findOpenHold(tx, conflictId);
  const refused = [...new Set([...(open?.refused ?? []), action])];
  const domainKey = seat?.domain ?? null;
  const state = { code: 'open_conflict', detail, domainKey, actions: refused, refused } as const;
  if (open) return updateHold(tx, open, state);

  await tx.db.conflict.update({ where: { id: conflictId }, data: { priority: 1 } });
  return openHold(tx, row.caseId, { kind: 'conflict', conflictId }, state);
}

/** After a ruling, the hold closes, or passes to a domain that has yet to rule. */
export async function settleConflictHold(tx: Transaction, conflict: ConflictView): Promise<void> {
  const open = await findOpenHold(tx, conflict.id);
  if (!open) return;

  if (conflict.ruling) {
    await endHold(tx, open.id, `${conflict.ruling.by} ruled on the conflict`);
  } else {
    const { detail, actions, refused } = open;
    const domainKey = conflict.waitsFor[0]?.domain ?? null;
    await updateHold(tx, open, { code: 'open_conflict', detail, domainKey, actions, refused });
  }
}

function findOpenHold({ db }: Transaction, conflictId: string): Promise<HoldRow | null> {
  return db.hold.findFirst({ where: { conflictId, status: 'open' }, include: forView });
}
