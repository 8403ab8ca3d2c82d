import { z } from 'zod';
import type { Context } from '@/lib/core/operation';
import type { EventView } from '@/lib/events/schema';
import { holdCode } from '@/lib/holds/schema';
import { isSignable } from '@/lib/holds/words';
import { currentRecord } from '@/lib/sources/current-records';

const onRecord = z.object({
  code: holdCode.refine(isSignable),
  source: z.string(),
  scope: z.string().nullable(),
});

/** For news of a hold that waits for a signature: what its record now says. */
export async function recordSummaryOf(
  ctx: Context,
  caseId: string | null,
  { data }: EventView,
): Promise<string | null> {
  const hold = onRecord.safeParse(data).data;
  if (!hold || !caseId) return null;
  const record = await currentRecord(ctx, {
    caseId,
    sourceKey: hold.source,
    scope: hold.scope ?? '',
  });
  return record?.row.summary ?? null;
}
