import { notFound } from '@/lib/core/error';
import { type Context, operation } from '@/lib/core/operation';
import { transact } from '@/lib/events/transact';
import type { Action, Pause } from '@/lib/gate/action-schema';
import { readAction } from '@/lib/gate/actions';
import { findPauseOfAll, PAUSE_SETTING } from '@/lib/gate/pause';
import { lockPolicyForEdit } from '@/lib/sources/lock-policy';
import { editPolicy } from './edit-policy';

// Each waits for the decisions in progress, so no allow commits after a pause has answered.

interface Throw {
  reason: string;
}

export const pauseAll = operation('policy.manage', (ctx, input: Throw) =>
  switchAll(ctx, input, true),
);

export const resumeAll = operation('policy.manage', (ctx, input: Throw) =>
  switchAll(ctx, input, false),
);

export const pauseAction = operation('policy.manage', (ctx, input: Throw & { key: string }) =>
  switchAction(ctx, input, true),
);

export const resumeAction = operation('policy.manage', (ctx, input: Throw & { key: string }) =>
  switchAction(ctx, input, false),
);

function switchAll(
  ctx: Context,
  { reason }: Throw,
  paused: boolean,
): Promise<{ pause: Pause | null }> {
  return transact(ctx, async (tx) => {
    await lockPolicyForEdit(tx);
    const standing = await findPauseOfAll(tx);
    if ((standing !== null) === paused) return { pause: standing };

    const pause = paused ? { reason, at: tx.now.toISOString() } : null;
    const key = PAUSE_SETTING;
    if (pause) await tx.db.setting.create({ data: { key, value: pause, updatedAt: tx.now } });
    else await tx.db.setting.delete({ where: { key } });

    const actions = await tx.db.action.findMany({ select: { key: true } });
    tx.emit({
      type: paused ? 'gate.paused' : 'gate.resumed',
      subjectId: key,
      reach: actions.map((action) => `action:${action.key}` as const),
      data: changeOf(reason, paused),
    });
    return { pause };
  });
}

function switchAction(
  ctx: Context,
  input: Throw & { key: string },
  paused: boolean,
): Promise<Action> {
  return editPolicy(ctx, input.key, async (tx, key) => {
    const row = await tx.db.action.findUnique({ where: { key } });
    if (!row) throw notFound('action', key);

    if ((row.pausedAt !== null) !== paused) {
      const data = { pausedAt: paused ? tx.now : null, pauseReason: paused ? input.reason : null };
      await tx.db.action.update({ where: { key }, data });
      tx.emit({
        type: paused ? 'action.paused' : 'action.resumed',
        subjectId: row.id,
        reach: [`action:${key}`],
        data: { key, ...changeOf(input.reason, paused) },
      });
    }
    return readAction(tx, { key });
  });
}

function changeOf(reason: string, paused: boolean) {
  return { reason, before: { paused: !paused }, after: { paused } };
}
