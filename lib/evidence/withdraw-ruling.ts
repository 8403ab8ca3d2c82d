import { HoldpointError } from '@/lib/core/error';
import { actingPerson, operation } from '@/lib/core/operation';
import { transact } from '@/lib/events/transact';
import { followOpenedConflicts } from '@/lib/gate/follow-change';
import { findConflict, viewConflict } from './conflict-view';
import { isJudgeOf } from './judges';
import { lockConflict } from './lock-conflict';
import { conflict, type Reopening, type Withdrawal } from './schema';

/** Opens a conflict again, for every domain that ruled on it. The gate then waits for it again. */
export const withdrawRuling = operation(
  'conflicts.rule',
  (ctx, { id, reason, version }: Reopening & { id: string }) =>
    transact(ctx, async (tx) => {
      const row = await lockConflict(tx, id);
      const current = await viewConflict(tx, row);
      if (!(await isJudgeOf(tx, row))) {
        const message = 'Only someone who can rule on this conflict can withdraw its ruling.';
        throw new HoldpointError('forbidden', message);
      }
      if (!current.ruling) throw new HoldpointError('wrong_state', 'This conflict is open.');
      if (version !== undefined && version !== row.version) {
        const message = 'This conflict has changed since you saw it. Read it again.';
        throw new HoldpointError('stale_version', message, { current: conflict.parse(current) });
      }

      const withdrawal: Withdrawal = {
        by: actingPerson(tx).name,
        reason,
        at: tx.now.toISOString(),
      };
      await tx.db.ruling.update({
        where: { id: current.ruling.id },
        data: { withdrawal: JSON.stringify(withdrawal) },
      });
      const opened = await tx.db.conflict.update({
        where: { id },
        data: { status: 'open', openedAt: tx.now, ruledFor: [], version: { increment: 1 } },
      });
      const data = { ...opened, reason };
      tx.emit({ type: 'conflict.reopened', subjectId: id, caseId: row.caseId, data });
      await followOpenedConflicts(tx, row.caseId, [opened]);
      return viewConflict(tx, await findConflict(tx, id));
    }),
);
