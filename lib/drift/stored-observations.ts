import type { Transaction } from '@/lib/events/transact';
import type { Observation, Stretch } from './replay';

/** A threshold, with the first of its observations that has changed, or null if none has. */
export interface Touched {
  thresholdId: string;
  position: number | null;
}

type Stored = Observation & { thresholdId: string };

/** What has to be scored again of each threshold, with one query for all. */
export async function readStretches(
  { db }: Transaction,
  touched: Touched[],
): Promise<(of: Touched) => Stretch> {
  const rows = await db.$queryRaw<Stored[]>`
    SELECT o.*
    FROM jsonb_to_recordset(${JSON.stringify(touched)}::jsonb)
      AS touched ("thresholdId" text, position int)
    CROSS JOIN LATERAL (
      SELECT * FROM "DriftObservation"
      WHERE "thresholdId" = touched."thresholdId" AND position >= coalesce(touched.position - 1, (
        SELECT max(position) FROM "DriftObservation" WHERE "thresholdId" = touched."thresholdId"))
      ORDER BY position
    ) o
    ORDER BY o.position`;

  return ({ thresholdId, position: changedFrom }) => {
    const own = rows.filter((row) => row.thresholdId === thresholdId);
    const rest = own.filter(({ position }) => position >= (changedFrom ?? Infinity));
    return { start: own.length > rest.length ? own[0] : undefined, rest };
  };
}

/** Puts observations in the place of those that have changed, and their score on the threshold. */
export async function writeStretches(
  { db }: Transaction,
  stretches: (Touched & { observations: Observation[] })[],
): Promise<void> {
  for (const { thresholdId, position } of stretches) {
    if (position === null) continue;
    await db.driftObservation.deleteMany({ where: { thresholdId, position: { gte: position } } });
  }

  const rows = stretches.flatMap(({ thresholdId, observations }) =>
    observations.map((observation): Stored => ({ ...observation, thresholdId })),
  );
  await db.$executeRaw`
    INSERT INTO "DriftObservation"
    SELECT * FROM jsonb_populate_recordset(NULL::"DriftObservation", ${JSON.stringify(rows)}::jsonb)`;

  await db.$executeRaw`
    UPDATE "Threshold" t SET
      cusum = coalesce((
        SELECT cusum FROM "DriftObservation" WHERE "thresholdId" = t.id
        ORDER BY position DESC LIMIT 1), 0),
      "cusumZeroAt" = coalesce((
        SELECT "receivedAt" FROM "DriftObservation" WHERE "thresholdId" = t.id AND cusum = 0
        ORDER BY position DESC LIMIT 1), "activatedAt")
    WHERE id = ANY(${stretches.map(({ thresholdId }) => thresholdId)}::text[])`;
}
