import type { Context } from '@/lib/core/operation';
import type { Row } from '@/lib/db/client';
import type { Transaction } from '@/lib/events/transact';
import { CALIBRATION_LABELS, compactCurve, type Curve, fitCurve } from '@/lib/stats/calibration';
import { countedValues } from '../labels/counted';
import { EVERY_BIN } from '../labels/label-sql';
import { utcDay, windowStart } from '../periods';
import { WHOLE_DOCUMENT } from '../values';

/** A subject's labels on one basis, and `Extractor.labelChanges` from before they are read. */
export type LabelSet = Pick<
  Row.CalibrationFit,
  'basis' | 'documentType' | 'extractor' | 'labelChanges'
>;

interface SegmentFit {
  segment: string;
  labels: number;
  curve: Curve;
}

export interface Fit extends Row.CalibrationFit {
  segments: SegmentFit[];
}

/** Fits each segment that has enough counted, known values with a confidence. */
export async function fitLabels(ctx: Context, set: LabelSet): Promise<Fit> {
  const { documents, values } = await measure(ctx, set);
  const segments = values < CALIBRATION_LABELS ? [] : await fitSegments(ctx, set);
  // Too few values are known from the rollups alone, and so cost nothing.
  const cost = values < CALIBRATION_LABELS ? 0 : documents + values;
  return { ...set, documents, cost, fittedAt: ctx.now, segments };
}

/** Replaces the set's curves. The type must be locked. */
export async function storeFit({ db }: Transaction, { segments, ...fit }: Fit): Promise<void> {
  const { basis, documentType, extractor, fittedAt } = fit;
  const key = { basis, documentType, extractor };
  await db.calibration.deleteMany({ where: key });
  await db.calibration.createMany({
    data: segments.map((each) => ({ ...key, ...each, fittedAt })),
  });
  await db.calibrationFit.upsert({
    where: { basis_documentType_extractor: key },
    create: fit,
    update: fit,
  });
}

/** The set's documents and its known values, counted or not. */
async function measure(
  { db, now }: Context,
  { basis, documentType, extractor }: LabelSet,
): Promise<{ documents: number; values: number }> {
  const [size] = await db.$queryRaw<[{ documents: number; values: number }]>`
    SELECT coalesce(sum(documents), 0)::int AS documents,
      coalesce(sum(documents * ("right" + wrong)), 0)::int AS "values"
    FROM "LabelRollup"
    WHERE basis = ${basis}::"Basis" AND "documentType" = ${documentType}
      AND extractor = ${extractor} AND bin = ${EVERY_BIN} AND segment = ${WHOLE_DOCUMENT}
      AND (basis = 'validation' OR day >= ${utcDay(windowStart(now))}::date)`;
  return size;
}

/** Confidences are merged to four decimals, which bounds what leaves the database. */
const STEPS = 10_000;

interface MergedLabels {
  segment: string;
  labels: number;
  /** A confidence, the weight of its right values, and that of all its values. */
  points: [number, number, number][];
}

/** Without catch-up factors: they change with each turn, and a curve only orders the queue. */
async function fitSegments({ db, now }: Context, set: LabelSet): Promise<SegmentFit[]> {
  const merged = await db.$queryRaw<MergedLabels[]>`
    SELECT segment, sum(labels)::int AS labels,
      json_agg(ARRAY[confidence, "rightWeight", weight]) AS points
    FROM (
      SELECT segment, round(confidence * ${STEPS}) / ${STEPS} AS confidence,
        count(*) AS labels, sum(weight) AS weight,
        sum(CASE score WHEN 'right' THEN weight ELSE 0 END) AS "rightWeight"
      FROM (${countedValues(set.basis, set, now)}) AS value
      WHERE state = 'labelled' AND score <> 'unknown' AND confidence IS NOT NULL
      GROUP BY 1, 2) AS point
    GROUP BY segment
    HAVING sum(labels) >= ${CALIBRATION_LABELS}`;

  return merged.map(({ points, ...segment }) => {
    const curve = fitCurve(
      points.map(([confidence, right, weight]) => ({ confidence, right: right / weight, weight })),
    );
    return { ...segment, curve: compactCurve(curve) };
  });
}
