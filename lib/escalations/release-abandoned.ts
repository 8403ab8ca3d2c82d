import { limits } from '@/lib/core/limits';
import type { Context } from '@/lib/core/operation';
import { later, MINUTE } from '@/lib/core/time';
import { transact } from '@/lib/events/transact';
import { lockEscalation } from './begin-move';
import { release } from './release-escalation';

/**
 * Frees the work of people who have signed out, or have not been seen for a while. Nobody can be
 * seen while the server is down, so that time does not count against them.
 */
export async function releaseAbandoned(ctx: Context, upSince: Date): Promise<void> {
  const cutoff = later(ctx.now, -limits.absentMinutes * MINUTE);
  const abandoned = await ctx.db.$queryRaw<{ id: string; version: number }[]>`
    SELECT e.id, e.version
    FROM "Escalation" e LEFT JOIN "Presence" p ON p."personId" = e."holderId"
    WHERE e.status = 'claimed' AND (
      p."leftAt" >= e."claimedAt"
      OR ${cutoff} > greatest(
        e."claimedAt", ${upSince}::timestamptz, CASE WHEN p."leftAt" IS NULL THEN p."seenAt" END))
    LIMIT ${limits.pageSize}`;

  for (const { id, version } of abandoned) {
    await transact(ctx, async (tx) => {
      const escalation = await lockEscalation(tx, id);
      if (escalation.version === version) await release(tx, escalation, 'left');
    });
  }
}
