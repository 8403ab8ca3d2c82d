import { HoldpointError, notFound } from '@/lib/core/error';
import { operation } from '@/lib/core/operation';
import { transact } from '@/lib/events/transact';
import { toPacketView } from './packet-view';

/** It closes nothing: the hold rests on the record. */
export const retractPacket = operation(
  'packets.send',
  (ctx, { id, reason }: { id: string; reason: string | null }) =>
    transact(ctx, async (tx) => {
      const row = await tx.db.packet.findUnique({ where: { id }, include: { hold: true } });
      if (!row) throw notFound('packet', id);
      if (row.senderId !== tx.actor.id) {
        throw new HoldpointError('forbidden', 'Only the key that sent a packet can retract it.');
      }

      const retractedAt = row.retractedAt ?? tx.now;
      const { count } = await tx.db.packet.updateMany({
        where: { id, retractedAt: null },
        data: { retractedAt },
      });
      if (count > 0) {
        const data = { hold: row.holdId, reason };
        tx.emit({ type: 'packet.retracted', subjectId: id, caseId: row.hold.caseId, data });
      }
      return toPacketView(tx, { ...row, retractedAt });
    }),
);
