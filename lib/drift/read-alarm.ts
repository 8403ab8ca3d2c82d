import type { z } from 'zod';
import { type Context, operation } from '@/lib/core/operation';
import { type AlarmRow, findAlarm, viewAlarm } from './alarm-view';
import { hasFinalLabel } from './final-label';
import { type alarm, MOST_POINTS, MOST_VALUES, MOST_WRONG_SAMPLES, type Since } from './schema';
import { countUnchecked, isNoSample } from './unchecked';

type View = z.input<typeof alarm>;

export const readAlarm = operation(
  'alarms.read',
  async (ctx, { id, since }: { id: string; since: Since }): Promise<View> => {
    const { db } = ctx;
    const row = await findAlarm(ctx, id);
    const last = await db.driftObservation.findMany({
      where: { thresholdId: id },
      orderBy: { position: 'desc' },
      take: MOST_POINTS,
    });
    const wrong = await db.driftObservation.count({
      where: { thresholdId: id, position: { gte: row.runFrom }, wrong: true },
    });
    const observations = last[0]?.position ?? 0;

    return {
      ...viewAlarm(row),
      observations,
      run: { observations: observations - row.runFrom + 1, wrong, omissions: row.omissions },
      points: last
        .map((point) => ({ ...point, score: point.cusum, at: point.observedAt }))
        .toReversed(),
      wrongSamples: await findWrongSamples(ctx, row),
      unchecked: await countUnchecked(ctx, row, since),
      inReview: row.recalled > 0 ? await countInReview(ctx, id) : 0,
    };
  },
);

/** With their labels as they are now. One that was undone is blind again, and is left out. */
function findWrongSamples(
  { db }: Context,
  { id, runFrom, threshold }: AlarmRow,
): Promise<View['wrongSamples']> {
  return db.$queryRaw`
    SELECT d.key AS id, d."receivedAt", (
      SELECT coalesce(json_agg(f ORDER BY position), '[]') FROM (
        SELECT position, name, value, confidence, verdict, correction FROM "Field"
        WHERE "documentId" = d.id AND segment = ${threshold.segment}
          AND score IS DISTINCT FROM 'right'
        ORDER BY position LIMIT ${MOST_VALUES}) f) AS "values"
    FROM "DriftObservation" o
    JOIN "Sample" s ON s."documentId" = o."documentId"
    JOIN "Document" d ON d.id = o."documentId"
    WHERE o."thresholdId" = ${id} AND o.position >= ${runFrom} AND o.wrong AND ${hasFinalLabel}
    ORDER BY o.position DESC LIMIT ${MOST_WRONG_SAMPLES}`;
}

/** It reads no more than the documents that are in review. */
async function countInReview({ db }: Context, alarmId: string): Promise<number> {
  const [{ count }] = await db.$queryRaw<[{ count: number }]>`
    SELECT count(*)::int AS count FROM "Recall" JOIN "Document" d ON d.id = "documentId"
    WHERE "alarmId" = ${alarmId} AND d.status = 'in_review' AND ${isNoSample}`;
  return count;
}
