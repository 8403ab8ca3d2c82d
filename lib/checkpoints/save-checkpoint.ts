import { lockCaseByKey } from '@/lib/cases/lock-case';
import { HoldpointError } from '@/lib/core/error';
import { newId } from '@/lib/core/ids';
import { describeBytes, limits } from '@/lib/core/limits';
import { operation } from '@/lib/core/operation';
import { count } from '@/lib/core/words';
import { transact, type Transaction } from '@/lib/events/transact';
import type { NewCheckpoint } from './schema';

export const saveCheckpoint = operation(
  'cases.report',
  (ctx, input: NewCheckpoint & { key: string }) => {
    const { agent, kind, name } = input;
    const content = JSON.stringify(input.content);
    if (Buffer.byteLength(content) > limits.checkpointBytes) {
      throw new HoldpointError(
        'too_large',
        `A checkpoint may hold ${describeBytes(limits.checkpointBytes)}. Save less, or split it.`,
      );
    }

    return transact(ctx, async (tx) => {
      const { id: caseId } = await lockCaseByKey(tx, input.key);
      const place = { caseId, agent, kind, name };
      const where = { caseId_agent_kind_name: place };
      const stored =
        (await tx.db.checkpoint.findUnique({ where, select: { version: true } }))?.version ?? 0;
      if ((input.version ?? stored) !== stored) {
        throw new HoldpointError(
          'stale_version',
          `“${name}” is at version ${stored}. Read it again.`,
        );
      }
      if (stored === 0) await requireRoom(tx, caseId);

      const version = stored + 1;
      const update = { version, content, authorName: tx.actor.name, savedAt: tx.now };
      const create = { ...place, ...update, id: newId('chk'), createdAt: tx.now };
      const row = await tx.db.checkpoint.upsert({ where, create, update, omit: { content: true } });
      tx.emit({ type: 'case.checkpoint_saved', subjectId: row.id, caseId, data: row });
      return row;
    });
  },
);

async function requireRoom({ db }: Transaction, caseId: string): Promise<void> {
  if ((await db.checkpoint.count({ where: { caseId } })) < limits.checkpointsPerCase) return;
  throw new HoldpointError(
    'too_large',
    `A case holds ${count(limits.checkpointsPerCase, 'checkpoint')}. Save under a name that is in use.`,
  );
}
