import { sha256 } from '@/lib/core/digest';
import { HoldpointError } from '@/lib/core/error';
import type { Context } from '@/lib/core/operation';
import { MINUTE, SECOND } from '@/lib/core/time';
import { count } from '@/lib/core/words';
import type { Row } from '@/lib/db/client';
import { transact } from '@/lib/events/transact';

const FREE_ATTEMPTS = 5;
const FIRST_PAUSE = 30 * SECOND;
const LONGEST_PAUSE = 15 * MINUTE;

/** How long the next attempt must wait after this many have failed. */
export function pauseAfter(attempts: number): number {
  if (attempts < FREE_ATTEMPTS) return 0;
  return Math.min(LONGEST_PAUSE, FIRST_PAUSE * 2 ** (attempts - FREE_ATTEMPTS));
}

/** Counts an attempt before its password is checked, so that guesses sent together all count. */
export async function takeAttempt(ctx: Context, email: string): Promise<void> {
  const emailDigest = sha256(email);
  await transact(ctx, async ({ db, now }) => {
    const [{ attempts, lastAttemptAt }] = await db.$queryRaw<[Row.SignInThrottle]>`
      INSERT INTO "SignInThrottle" ("emailDigest", attempts, "lastAttemptAt")
      VALUES (${emailDigest}, 0, ${now})
      ON CONFLICT ("emailDigest") DO UPDATE SET attempts = "SignInThrottle".attempts
      RETURNING *`;

    const left = pauseAfter(attempts) - Math.max(0, now.getTime() - lastAttemptAt.getTime());
    if (left > 0) {
      const retryAfterSeconds = Math.ceil(left / SECOND);
      const pause =
        left > MINUTE
          ? count(Math.ceil(left / MINUTE), 'minute')
          : count(retryAfterSeconds, 'second');
      throw new HoldpointError('too_fast', `Too many wrong passwords. Try again in ${pause}.`, {
        retryAfterSeconds,
      });
    }
    await db.signInThrottle.updateMany({
      where: { emailDigest },
      data: { attempts: attempts + 1, lastAttemptAt: now },
    });
  });
}

export async function forgetAttempts({ db }: Context, email: string): Promise<void> {
  await db.signInThrottle.deleteMany({ where: { emailDigest: sha256(email) } });
}
