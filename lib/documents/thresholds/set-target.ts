import { HoldpointError } from '@/lib/core/error';
import { operation } from '@/lib/core/operation';
import { percentage } from '@/lib/core/words';
import { transact } from '@/lib/events/transact';
import { findType } from '../document-types/read-rules';
import { subjectOfType } from '../document-types/put-type';
import { viewType } from '../document-types/type-view';
import { lockTypes } from '../lock-types';
import type { TargetChange } from './schema';
import { checkSchedules } from './start-attempts';

/** Thresholds in force keep their target. Each target keeps its schedule, so going back buys nothing. */
export const setTarget = operation(
  'thresholds.set',
  async (ctx, { target: after, seen, reason, ...input }: TargetChange & { name: string }) => {
    const { name } = await findType(ctx, input.name);

    await transact(ctx, async (tx) => {
      await lockTypes(tx, [name]);
      const { target: before } = await findType(tx, name);
      if (seen !== undefined && seen !== before) {
        throw new HoldpointError(
          'stale_version',
          `The target of ${name} has changed to ${percentage(before)} since you read it. Look at it again.`,
        );
      }
      if (after === before) return;

      await tx.db.documentType.update({ where: { name }, data: { target: after } });
      tx.emit({
        type: 'document_type.target_changed',
        subjectId: subjectOfType(name),
        data: { name, before, after, reason },
      });
      await checkSchedules(tx, [name]);
    });
    return viewType(ctx, name);
  },
);
