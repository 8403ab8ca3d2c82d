import { invalid } from '@/lib/core/error';
import { type Context, operation } from '@/lib/core/operation';
import { DAY, later } from '@/lib/core/time';
import type { EventName } from '@/lib/events/catalogue';
import { measureCosts } from './costs';
import { measureEscalations } from './measure-escalations';
import type { Period, Scorecard, ScorecardQuery } from './schema';

const submissions: EventName[] = [
  'document.reviewed',
  'document.rejected',
  'document.amended',
  'review.confirmed',
  'review.continued',
  'review.second_submitted',
  'review.settled',
];

const BREAK_SECONDS = 600;

export const readScorecard = operation('scorecard.read', async (ctx, query: ScorecardQuery) => {
  const to = query.to ?? ctx.now;
  const period = { from: query.from ?? later(to, -30 * DAY), to };
  if (period.from >= to)
    throw invalid({ pointer: '/from', detail: 'A period must start before it ends.' });

  const at = { gte: period.from, lt: to };
  const countOf = (type: EventName): Promise<number> => ctx.db.event.count({ where: { type, at } });
  return {
    ...period,
    escalations: await measureEscalations(ctx, period),
    holds: await measureHolds(ctx, period),
    effects: {
      confirmed: await countOf('operation.confirmed'),
      unauthorized: await countOf('operation.unauthorized'),
    },
    reviews: await measureReviews(ctx, period),
    costs: await measureCosts(ctx, period),
  };
});

async function measureHolds({ db }: Context, { from, to }: Period): Promise<Scorecard['holds']> {
  const [holds] = await db.$queryRaw<[Scorecard['holds']]>`
    SELECT count(*)::int, count(h."markedAt")::int AS "markedFalse"
    FROM "Event" JOIN "Hold" h ON h.id = "subjectId"
    WHERE type = 'hold.opened' AND at >= ${from} AND at < ${to}`;
  return holds;
}

/** Nothing records when a person starts to look, so the first review after a break is estimated. */
async function measureReviews(
  { db }: Context,
  { from, to }: Period,
): Promise<Scorecard['reviews']> {
  const [reviews] = await db.$queryRaw<[Scorecard['reviews']]>`
    SELECT count(*)::int, count(gap)::int AS timed,
      (sum(gap) + (count(*) - count(gap)) * percentile_cont(0.5) WITHIN GROUP (ORDER BY gap)) / 60 AS minutes
    FROM (
      SELECT extract(epoch FROM at - lag(at) OVER (PARTITION BY "actorId" ORDER BY at))::float8 AS since
      FROM (
        -- One submission can write two events.
        SELECT DISTINCT "actorId", at FROM "Event"
        WHERE type = ANY(${submissions}) AND "actorKind" = 'person' AND at >= ${from} AND at < ${to}
      ) AS moments
    ) AS submitted,
    LATERAL (SELECT CASE WHEN since <= ${BREAK_SECONDS} THEN since END AS gap) AS timed`;
  return reviews;
}
