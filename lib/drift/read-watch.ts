import { groupBy } from '@/lib/core/group-by';
import { type Context, operation } from '@/lib/core/operation';
import { DAY, later } from '@/lib/core/time';
import type { Row } from '@/lib/db/client';
import { SAMPLE_DAYS, sampleCutoff, utcDay, windowStart } from '@/lib/documents/periods';
import { RECENT_DAYS } from '@/lib/documents/thresholds/schema';
import { type AlarmRow, viewAlarm, viewWatched, withThreshold } from './alarm-view';
import { MOST_OVERDUE } from './schema';

type InForce = Row.Threshold & { observations: number; lastObservedAt: Date | null };

export const readWatch = operation('accuracy.read', async (ctx) => {
  const inForce = await ctx.db.$queryRaw<InForce[]>`
    SELECT t.*, coalesce(last.position, 0) AS observations, last."observedAt" AS "lastObservedAt"
    FROM "Threshold" t LEFT JOIN LATERAL (
      SELECT position, "observedAt" FROM "DriftObservation" WHERE "thresholdId" = t.id
      ORDER BY position DESC LIMIT 1) last ON TRUE
    WHERE t."endedAt" IS NULL AND t."suspendedAt" IS NULL
    ORDER BY t."documentType", t.extractor, t.segment`;

  const thresholds = [];
  for (const own of groupBy(inForce, (row) => JSON.stringify([row.documentType, row.extractor]))) {
    const overdue = await findOverdue(ctx, own[0]);
    for (const threshold of own) {
      const arrivals = overdue.filter((arrival) => arrival >= threshold.activatedAt);
      thresholds.push({
        ...viewWatched(threshold),
        observations: threshold.observations,
        overdue: arrivals.length,
        unwatched: isUnwatched(threshold, arrivals[0], ctx.now),
      });
    }
  }
  return { thresholds, alarms: (await findCurrentAlarms(ctx)).map(viewAlarm) };
});

/** An overdue sample has left its queue, so the warning has to end in another way: by keeping up. */
function isUnwatched({ lastObservedAt }: InForce, newest: Date | undefined, now: Date): boolean {
  if (!newest) return false;
  const fellOverdueAt = later(newest, SAMPLE_DAYS * DAY);
  return fellOverdueAt > sampleCutoff(now) || !lastObservedAt || lastObservedAt < fellOverdueAt;
}

/**
 * When each overdue accepted sample of a type and extractor arrived, newest first. The unreviewed
 * and the disputed have an index each, so no settled sample is read.
 */
async function findOverdue({ db, now }: Context, subject: Row.Threshold): Promise<Date[]> {
  const rows = await db.$queryRaw<{ receivedAt: Date }[]>`
    SELECT "receivedAt" FROM (
      SELECT * FROM "Sample" WHERE "labelledAt" IS NULL
      UNION ALL
      SELECT * FROM "Sample" WHERE "labelledAt" IS NOT NULL AND "disputedAt" IS NOT NULL) s
    WHERE "documentType" = ${subject.documentType} AND extractor = ${subject.extractor}
      AND "receivedAt" > ${windowStart(now)} AND "receivedAt" <= ${sampleCutoff(now)}
      AND (SELECT route FROM "Document" WHERE id = s."documentId") = 'accepted'
    ORDER BY "receivedAt" DESC LIMIT ${MOST_OVERDUE}`;
  return rows.map(({ receivedAt }) => receivedAt);
}

/** A closed alarm is no news once its threshold is replaced, or its extractor is and sends no more. */
async function findCurrentAlarms({ db, now }: Context): Promise<AlarmRow[]> {
  const current = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM "DriftAlarm" a JOIN "Threshold" t USING (id)
    WHERE a."closedAt" IS NULL OR (t."endedAt" IS NULL AND (t.extractor = (
      SELECT name FROM "Extractor" WHERE basis = 'production' AND "documentType" = t."documentType"
      ORDER BY serial DESC LIMIT 1) OR EXISTS (
      SELECT FROM "ArrivalRollup" WHERE "documentType" = t."documentType" AND extractor = t.extractor
        AND day > ${utcDay(later(now, -RECENT_DAYS * DAY))}::date)))`;
  if (current.length === 0) return [];
  return db.driftAlarm.findMany({
    where: { id: { in: current.map(({ id }) => id) } },
    include: withThreshold,
    orderBy: [{ raisedAt: 'desc' }, { id: 'desc' }],
  });
}
