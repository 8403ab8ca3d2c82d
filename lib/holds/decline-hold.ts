import { HoldpointError, refuseIf } from '@/lib/core/error';
import { operation } from '@/lib/core/operation';
import { transact } from '@/lib/events/transact';
import { currentRecord } from '@/lib/sources/current-records';
import { sourceRecord, WHOLE_CASE } from '@/lib/sources/record-schema';
import { toRecordView } from '@/lib/sources/record-view';
import { forView, viewHold } from './hold-view';
import { lockHold } from './lock-hold';
import { whyNotDecline } from './moves';
import type { Declining } from './schema';
import { aboutHold } from './store-hold';

/** The hold stays open, and stops climbing. An owner can still sign later. */
export const declineHold = operation(
  'holds.answer',
  (ctx, { id, reason, version }: Declining & { id: string }) =>
    transact(ctx, async (tx) => {
      const hold = await lockHold(tx, id);
      refuseIf(whyNotDecline(await viewHold(tx, hold)));

      const { caseId, sourceKey, scope } = hold;
      const address = { caseId, sourceKey: sourceKey ?? '', scope: scope ?? WHOLE_CASE };
      const row = (await currentRecord(tx, address))?.row;
      if (row && version !== undefined && Number(row.version) !== version) {
        const message = `The record has changed. Read version ${row.version}, then decide.`;
        const current = sourceRecord.parse(toRecordView(row, hold.case.key));
        throw new HoldpointError('stale_version', message, { current });
      }

      const refusal = { declineReason: reason, declinedByName: tx.actor.name, declinedAt: tx.now };
      const data = { ...refusal, climbAt: null };
      const about = await aboutHold(
        tx,
        await tx.db.hold.update({ where: { id }, data, include: forView }),
      );
      tx.emit({ type: 'hold.declined', ...about, data: { ...about.data, reason } });
      return about.data;
    }),
);
