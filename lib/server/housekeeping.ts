import { forgetExpiredAccess } from '@/lib/access/forget-expired';
import { systemActor } from '@/lib/core/actor';
import type { Context, Desk } from '@/lib/core/operation';
import { MINUTE } from '@/lib/core/time';
import { forgetOldDeliveries } from '@/lib/deliveries/delivery-log';
import { forgetUnusedAttachments } from '@/lib/records/attachments';

/** Each is safe to run on several instances at once. */
const chores: ((ctx: Context) => Promise<unknown>)[] = [
  forgetExpiredAccess,
  forgetUnusedAttachments,
  forgetOldDeliveries,
  ({ db, now }) => db.savedResponse.deleteMany({ where: { expiresAt: { lt: now } } }),
];

/** Runs the chores every ten minutes, until the returned function is called. */
export function startHousekeeping(desk: Desk): () => void {
  const timer = setInterval(async () => {
    for (const chore of chores) {
      await chore({ ...desk, actor: systemActor, now: new Date() }).catch(console.error);
    }
  }, 10 * MINUTE);
  return () => clearInterval(timer);
}
