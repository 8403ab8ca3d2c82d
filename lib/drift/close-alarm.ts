import { HoldpointError } from '@/lib/core/error';
import { actingPerson, operation } from '@/lib/core/operation';
import { transact, type Transaction } from '@/lib/events/transact';
import { type AlarmRow, findAlarm, viewAlarm, viewWatched } from './alarm-view';
import type { Closing } from './schema';

/** The threshold stays suspended, and its documents can still be recalled. */
export const closeAlarm = operation(
  'alarms.handle',
  (ctx, { id, reason }: Closing & { id: string }) =>
    transact(ctx, async (tx) => {
      const wasOpen = await closeIfOpen(tx, await findAlarm(tx, id), reason);
      const alarm = await findAlarm(tx, id);
      if (wasOpen) return viewAlarm(alarm);
      throw new HoldpointError(
        'wrong_state',
        `${alarm.closedBy?.name} has closed this alarm already. You can still recall its documents.`,
      );
    }),
);

export async function closeIfOpen(
  tx: Transaction,
  { id, threshold }: AlarmRow,
  reason: string,
): Promise<boolean> {
  const { count } = await tx.db.driftAlarm.updateMany({
    where: { id, closedAt: null },
    data: { closedAt: tx.now, closedById: actingPerson(tx).id, closingReason: reason },
  });
  if (count === 0) return false;
  const data = { ...viewWatched(threshold), reason };
  tx.emit({ type: 'drift.alarm_closed', subjectId: id, data });
  return true;
}
