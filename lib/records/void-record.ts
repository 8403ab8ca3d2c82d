import { HoldpointError } from '@/lib/core/error';
import { operation } from '@/lib/core/operation';
import { transact } from '@/lib/events/transact';
import { flagInFlight } from '@/lib/gate/follow-change';
import { settleHolds } from '@/lib/gate/settle-holds';
import { askOwnerAgain } from '@/lib/holds/store-hold';
import { requireFreshSignIn } from '@/lib/sources/authority';
import { namePlace } from '@/lib/sources/words';
import { lockOwnVersion } from './find-version';

/**
 * Strikes out a mistaken version, with every content that it had. The one before it is current
 * again, but unsigned: voiding must not be a way round a signature.
 */
export const voidRecord = operation(
  'records.tend',
  (ctx, { id, reason }: { id: string; reason: string }) =>
    transact(ctx, async (tx) => {
      const { record, address } = await lockOwnVersion(tx, id);
      const { source, scope, version } = record;
      if (record.voidedAt) throw new HoldpointError('wrong_state', 'This version is already void.');
      requireFreshSignIn(tx, 'Voiding');

      const voided = { voidedAt: tx.now, voidReason: reason };
      const standing = { ...address, voidedAt: null };
      await tx.db.recordVersion.updateMany({ where: { ...standing, version }, data: voided });
      await tx.db.receipt.updateMany({
        where: { record: { ...address, version: { lte: version } } },
        data: { lapsed: true },
      });

      const { caseId } = address;
      const reach = [`source:${source}` as const];
      tx.emit({ type: 'record.voided', subjectId: id, caseId, reach, data: { ...record, reason } });
      const later = { ...standing, version: { gt: version } };
      if ((await tx.db.recordVersion.count({ where: later })) === 0) {
        await askOwnerAgain(tx, address);
        const what = `version ${version} of ${namePlace(source, scope)} was voided`;
        await flagInFlight(tx, caseId, { source, what });
        await settleHolds(tx, caseId);
      }
      return { ...record, ...voided };
    }),
);
