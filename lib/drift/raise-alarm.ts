import { systemActor } from '@/lib/core/actor';
import { groupBy } from '@/lib/core/group-by';
import type { Row } from '@/lib/db/client';
import { replayThresholds } from '@/lib/documents/labels/replay-thresholds';
import { subjectOf } from '@/lib/documents/read-standards';
import { restartCertification } from '@/lib/documents/thresholds/restart';
import type { Transaction } from '@/lib/events/transact';

interface Run {
  runFrom: number;
  observations: number;
  wrong: number;
  omissions: number;
  firstArrival: Date;
}

/** Arrivals wait for the type's lock too, so none is accepted under the thresholds after this. */
export async function raiseAlarms(tx: Transaction, thresholdIds: string[]): Promise<void> {
  const suspended = [];
  for (const id of thresholdIds) suspended.push(await raiseAlarm(tx, id));
  // A replay reads a whole validation set, and one label can suspend many of its thresholds.
  for (const [subject] of groupBy(suspended, subjectOf)) await replayThresholds(tx, subject);
}

async function raiseAlarm(tx: Transaction, id: string): Promise<Row.Threshold> {
  const { db, now } = tx;
  const threshold = await db.threshold.update({ where: { id }, data: { suspendedAt: now } });
  const { documentType, extractor, segment } = threshold;
  await restartCertification(tx, { documentType, extractor, segment });

  const { firstArrival, runFrom, omissions, ...counts } = await readRun(tx, threshold);
  const likelyChangeAt = likelyChange(threshold, firstArrival);
  const { _max: last } = await db.document.aggregate({
    where: { documentType, route: 'accepted' },
    _max: { receivedAt: true },
  });
  const lastAcceptedAt = last.receivedAt ?? now;
  await db.driftAlarm.create({
    data: { id, raisedAt: now, runFrom, omissions, likelyChangeAt, lastAcceptedAt },
  });

  const data = { ...threshold, ...counts, extractor: extractor || null, segment, likelyChangeAt };
  tx.emit({ type: 'drift.alarm_raised', subjectId: id, data }, systemActor);
  return threshold;
}

/**
 * The change most likely began just after the score was last zero. But labels come in random order,
 * so a sample of the run since then may have arrived before the one that left it at zero.
 */
function likelyChange({ cusumZeroAt, activatedAt }: Row.Threshold, firstArrival: Date): Date {
  const earlier = firstArrival < cusumZeroAt ? firstArrival : cusumZeroAt;
  return earlier > activatedAt ? earlier : activatedAt;
}

/** The observations since the score was last zero. */
async function readRun({ db }: Transaction, { id }: Row.Threshold): Promise<Run> {
  const [run] = await db.$queryRaw<[Run]>`
    SELECT min(position) AS "runFrom", min("receivedAt") AS "firstArrival",
      count(*)::int AS observations,
      count(*) FILTER (WHERE wrong)::int AS wrong,
      count(*) FILTER (WHERE NOT EXISTS (
        SELECT FROM "Field" WHERE "documentId" = o."documentId" AND "thresholdId" = ${id}
      ))::int AS omissions
    FROM "DriftObservation" o
    WHERE "thresholdId" = ${id} AND position > coalesce((
      SELECT max(position) FROM "DriftObservation" WHERE "thresholdId" = ${id} AND cusum = 0), 0)`;
  return run;
}
