import { HoldpointError } from '@/lib/core/error';
import { operation } from '@/lib/core/operation';
import { transact } from '@/lib/events/transact';
import { settleHolds } from '@/lib/gate/settle-holds';
import { currentRecord } from '@/lib/sources/current-records';
import { lockOwnVersion } from './find-version';
import { requireAsSeen } from './require-as-seen';

/** An owner's word that the current version still stands. Its age starts again. */
export const verifyRecord = operation(
  'records.tend',
  (ctx, { id, note }: { id: string; note: string }) =>
    transact(ctx, async (tx) => {
      const { record, address, source } = await lockOwnVersion(tx, id);
      if (source.url) {
        const message = `The server fetches ${source.key} whenever it is needed, so only the source can verify it.`;
        throw new HoldpointError('wrong_state', message);
      }
      requireAsSeen(await currentRecord(tx, address), { ...record, scope: address.scope });

      await tx.db.recordVersion.updateMany({ where: { id }, data: { verifiedAt: tx.now } });
      const { caseId } = address;
      const reach = [`source:${source.key}` as const];
      tx.emit({ type: 'record.verified', subjectId: id, caseId, reach, data: { ...record, note } });
      await settleHolds(tx, caseId);
      return { ...record, verifiedAt: tx.now };
    }),
);
