import { forgetExpiredAccess } from '@/lib/access/forget-expired';
import { systemActor } from '@/lib/core/actor';
import { log } from '@/lib/core/log';
import type { Context, Desk } from '@/lib/core/operation';
import { MINUTE } from '@/lib/core/time';
import { forgetOldDeliveries } from '@/lib/deliveries/delivery-log';
import { eraseExpired } from '@/lib/erasure/erase-expired';
import { forgetUnusedAttachments } from '@/lib/records/attachments';

/** Each is safe to run on several instances at once. */
const chores: ((ctx: Context) => Promise<unknown>)[] = [
  forgetExpiredAccess,
  forgetUnusedAttachments,
  forgetOldDeliveries,
  eraseExpired,
  ({ db, now }) => db.savedResponse.deleteMany({ where: { expiresAt: { lt: now } } }),
];

/** Runs the chores every ten minutes, until the returned function is called. */
export function startHousekeeping(desk: Desk): () => void {
  const clock = (): Date => new Date();
  let isBusy = false;
  const timer = setInterval(async () => {
    if (isBusy) return;
    isBusy = true;
    for (const chore of chores) {
      await chore({ ...desk, actor: systemActor, now: clock(), clock }).catch((error: unknown) =>
        log.error({ error, chore: chore.name }, 'A chore failed.'),
      );
    }
    isBusy = false;
  }, 10 * MINUTE);
  return () => clearInterval(timer);
}
