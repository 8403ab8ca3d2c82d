import type { Context } from '@/lib/core/operation';
import { type Trigger, triggers } from '@/lib/core/triggers';
import type { Durations, Period, Scorecard } from './schema';

interface Group {
  /** Null for all together. */
  trigger: Trigger | null;
  count: number;
  unfinished: number;
  unnecessary: number;
  claimed: number;
  resolved: number;
  /** The median and the 90th percentile. */
  toClaim: number[] | null;
  toResolve: number[] | null;
}

/** Times run on the clock from the first handoff, whatever snoozes, transfers and reopenings follow. */
export async function measureEscalations(
  { db }: Context,
  { from, to }: Period,
): Promise<Scorecard['escalations']> {
  const [all, ...groups] = await db.$queryRaw<[Group, ...Group[]]>`
    SELECT e.trigger::text, count(*)::int,
      count(e."activeCaseId")::int AS unfinished, count(e."markedAt")::int AS unnecessary,
      count(took.claim)::int AS claimed, count(took.resolve)::int AS resolved,
      percentile_cont(ARRAY[0.5, 0.9]) WITHIN GROUP (ORDER BY took.claim) AS "toClaim",
      percentile_cont(ARRAY[0.5, 0.9]) WITHIN GROUP (ORDER BY took.resolve) AS "toResolve"
    FROM "Event" created
    JOIN "Escalation" e ON e.id = created."subjectId",
    LATERAL (
      SELECT
        extract(epoch FROM min(at) FILTER (WHERE type = 'escalation.claimed') - created.at)::float8 AS claim,
        extract(epoch FROM min(at) FILTER (
          WHERE type IN ('escalation.resolved', 'escalation.handed_back')) - created.at)::float8 AS resolve
      FROM "Event" WHERE "subjectId" = e.id) AS took
    WHERE created.type = 'escalation.created' AND created.at >= ${from} AND created.at < ${to}
    GROUP BY ROLLUP (e.trigger) ORDER BY e.trigger NULLS FIRST`;

  return {
    ...all,
    toClaim: durations(all.claimed, all.toClaim),
    toResolve: durations(all.resolved, all.toResolve),
    byTrigger: triggers.map((trigger) => ({
      count: 0,
      unnecessary: 0,
      ...groups.find((group) => group.trigger === trigger),
      trigger,
    })),
  };
}

function durations(count: number, percentiles: number[] | null): Durations {
  return { count, medianSeconds: percentiles?.[0] ?? null, p90Seconds: percentiles?.[1] ?? null };
}
