import type { z } from 'zod';
import type { Context } from '@/lib/core/operation';
import type { Row } from '@/lib/db/client';
import type { routingRule } from '../schema';

export type RoutingRule = z.input<typeof routingRule> &
  Pick<Row.Threshold, 'segment' | 'suspendedAt'>;

/** The thresholds that these fields arrived under. One query, since each review reads it. */
export async function findRoutingRules(
  { db }: Context,
  fields: Pick<Row.Field, 'thresholdId'>[],
): Promise<RoutingRule[]> {
  const ids = [...new Set(fields.flatMap(({ thresholdId }) => thresholdId ?? []))];
  if (ids.length === 0) return [];

  return db.$queryRaw<RoutingRule[]>`
    SELECT held.id, held.segment, confidence, basis, attempt.target, "activatedAt", "suspendedAt",
      CASE WHEN attempt.id IS NULL THEN 'manual' ELSE 'certified' END AS standing,
      json_build_object('id', person.id, 'name', person.name) AS "activatedBy"
    FROM "Threshold" AS held
    JOIN "Person" AS person ON person.id = "activatedById"
    LEFT JOIN "CertificationAttempt" AS attempt ON attempt.id = "attemptId"
    WHERE held.id = ANY(${ids}::text[])`;
}
