import { z } from 'zod';
import type { Context } from '@/lib/core/operation';
import type { Row } from '@/lib/db/client';
import type { Curve } from '@/lib/stats/calibration';
import type { Subject } from '../labels/label-sql';

export interface Calibration {
  basis: Row.Calibration['basis'];
  labels: number;
  curve: Curve;
  fittedAt: Date;
}

/** By segment. A segment without one is uncalibrated. */
export type Calibrations = Map<string, Calibration>;

const storedCurve = z.array(z.tuple([z.number(), z.number()]));

/** Each segment's production fit, or else its validation fit. It reads no labels. */
export async function readCalibrations(
  { db }: Context,
  { documentType, extractor }: Subject,
): Promise<Calibrations> {
  const rows = await db.$queryRaw<Omit<Row.Calibration, keyof Subject>[]>`
    SELECT DISTINCT ON (segment) segment, basis, labels, curve, "fittedAt"
    FROM "Calibration"
    WHERE "documentType" = ${documentType} AND extractor = ${extractor}
    ORDER BY segment, basis = 'production' DESC`;
  return new Map(
    rows.map(({ segment, curve, ...fit }) => [
      segment,
      { ...fit, curve: storedCurve.parse(curve) },
    ]),
  );
}
