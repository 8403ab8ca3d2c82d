import { lockCase } from '@/lib/cases/lock-case';
import { HoldpointError, refuseIf } from '@/lib/core/error';
import { operation } from '@/lib/core/operation';
import { transact } from '@/lib/events/transact';
import { flagInFlight } from '@/lib/gate/follow-change';
import { settleHolds } from '@/lib/gate/settle-holds';
import { whyNotSpeakFor } from '@/lib/sources/authority';
import { findSource } from '@/lib/sources/contracts';
import { findDomain } from '@/lib/sources/domains';
import { holdPolicySteady } from '@/lib/sources/lock-policy';
import { namePlace } from '@/lib/sources/words';
import { viewReceipt } from './read-receipt';

/** It can only make the gate stricter, so it takes no fresh sign-in. */
export const revokeReceipt = operation(
  'receipts.sign',
  (ctx, { id, reason }: { id: string; reason: string }) =>
    transact(ctx, async (tx) => {
      await holdPolicySteady(tx);
      const { caseId, source } = await viewReceipt(tx, id);
      const domain = await findDomain(tx, (await findSource(tx, source)).domainKey);
      refuseIf(whyNotSpeakFor(tx.actor, domain));

      await lockCase(tx, caseId);
      const { count } = await tx.db.receipt.updateMany({
        where: { id, revokedAt: null },
        data: { revokedAt: tx.now, revokeReason: reason },
      });
      if (count === 0) throw new HoldpointError('wrong_state', 'This receipt is already revoked.');

      const receipt = await viewReceipt(tx, id);
      const operations = receipt.operations.map(({ operationId }) => operationId);
      tx.emit({
        type: 'receipt.revoked',
        subjectId: id,
        caseId,
        reach: [`source:${source}`],
        data: { ...receipt, reason, operations },
      });
      const what = `a receipt for version ${receipt.version} of ${namePlace(source, receipt.scope)} was revoked`;
      await flagInFlight(tx, caseId, { source, what });
      await settleHolds(tx, caseId);
      return receipt;
    }),
);
