import type { Context } from '@/lib/core/operation';
import { DAY, later } from '@/lib/core/time';

export async function forgetExpiredAccess({ db, now }: Context): Promise<void> {
  await db.session.deleteMany({ where: { expiresAt: { lt: now } } });
  await db.accessLink.deleteMany({ where: { expiresAt: { lt: now } } });
  await db.signInThrottle.deleteMany({ where: { lastAttemptAt: { lt: later(now, -DAY) } } });
}
