import type { z } from 'zod';
import { groupBy } from '@/lib/core/group-by';
import { type Context, operation } from '@/lib/core/operation';
import { DAY, later } from '@/lib/core/time';
import type { Subject } from '../labels/label-sql';
import { utcDay, windowStart } from '../periods';
import { WHOLE_DOCUMENT } from '../values';
import { countThresholds } from './count-thresholds';
import { lackOf, noTrials, schedulesInUse } from './next-attempt';
import { findOffered } from './offers';
import {
  RECENT_DAYS,
  type segmentThreshold,
  type Standing,
  type ThresholdsQuery,
  type typeThresholds,
} from './schema';
import { viewActivation, viewCertificate, withOrigin, withoutTrials } from './threshold-view';

type TypeView = z.input<typeof typeThresholds>;
type SegmentView = z.input<typeof segmentThreshold>;

export const readThresholds = operation('accuracy.read', async (ctx, query: ThresholdsQuery) => {
  const stored = await ctx.db.documentType.findMany({
    where: { name: query.documentType },
    include: { extractors: { orderBy: [{ basis: 'asc' }, { serial: 'desc' }] } },
    orderBy: { name: 'asc' },
  });
  // A threshold can be set by hand for an extractor that has sent nothing yet.
  const prepared = await ctx.db.threshold.groupBy({
    by: ['documentType', 'extractor'],
    where: { documentType: query.documentType, endedAt: null },
  });
  const thresholdsOf = await countThresholds(ctx);

  const types: TypeView[] = [];
  for (const { name: documentType, target, extractors: seen } of stored) {
    const extractors = new Set([
      ...seen.map(({ name }) => name),
      ...prepared.flatMap((each) => (each.documentType === documentType ? each.extractor : [])),
    ]);
    const [newest] = extractors;
    const extractor = query.extractor ?? newest;
    if (extractor === undefined || !extractors.has(extractor)) continue;

    const segments = await readSegments(ctx, { documentType, extractor }, target);
    types.push({
      documentType,
      extractor: extractor || null,
      extractors: [...extractors].map((name) => name || null),
      others: [...extractors]
        .filter((name) => name !== extractor)
        .map((name) => ({
          extractor: name || null,
          ...thresholdsOf({ documentType, extractor: name }),
        }))
        .filter(({ inForce, suspended }) => inForce + suspended > 0),
      target,
      counts: countStandings(segments),
      recent: await readRecent(ctx, { documentType, extractor }),
      segments,
    });
  }
  return { types };
});

async function readSegments(
  ctx: Context,
  subject: Subject,
  target: number,
): Promise<SegmentView[]> {
  const { db, now } = ctx;
  const arrivals = await db.arrivalRollup.groupBy({
    by: ['segment'],
    where: { ...subject, segment: { not: WHOLE_DOCUMENT }, day: { gte: dayOf(windowStart(now)) } },
    _sum: { documents: true },
  });
  const trials = await db.segmentTrials.findMany({ where: subject });
  const thresholds = await db.threshold.findMany({
    where: { ...subject, endedAt: null },
    include: withOrigin,
  });
  const attempts = await db.certificationAttempt.findMany({
    where: { ...subject, target, discardedAt: null },
    omit: withoutTrials,
    orderBy: [{ frozenAt: 'desc' }, { basis: 'asc' }, { trials: 'desc' }],
  });
  const offered = await findOffered(ctx, subject.documentType);

  const [arrivalsOf, trialsOf] = [bySegment(arrivals), bySegment(trials)];
  const [thresholdsOf, attemptsOf] = [bySegment(thresholds), bySegment(attempts)];
  const names = new Set([...arrivals, ...trials, ...thresholds].map(({ segment }) => segment));

  return [...names].sort().map((segment) => {
    const [threshold = null] = thresholdsOf(segment).map(viewActivation);
    const own = attemptsOf(segment);
    const offer = own.find(({ id }) => offered.has(id));
    const { next, alternative } = schedulesInUse(trialsOf(segment)[0] ?? noTrials, own, target);
    const [lastAttempt = null] = own.flatMap(({ ranAt, ...run }) =>
      ranAt ? { ...run, ranAt } : [],
    );
    return {
      segment,
      documents: arrivalsOf(segment)[0]?._sum.documents ?? 0,
      standing: threshold?.standing ?? 'none',
      threshold,
      alarmId: threshold?.suspendedAt ? threshold.id : null,
      offer: offer ? viewCertificate(offer) : null,
      next,
      alternative,
      moreLabels: lackOf(next),
      awaitedLabels: own.findLast(({ ranAt }) => ranAt === null)?.awaited ?? 0,
      lastAttempt,
    };
  });
}

function bySegment<Row extends { segment: string }>(rows: Row[]): (segment: string) => Row[] {
  const groups = new Map(groupBy(rows, (row) => row.segment).map((own) => [own[0].segment, own]));
  return (segment) => groups.get(segment) ?? [];
}

function countStandings(segments: SegmentView[]): TypeView['counts'] {
  const having = (standing: Standing): number =>
    segments.filter((each) => each.standing === standing).length;
  return {
    segments: segments.length,
    certified: having('certified'),
    manual: having('manual'),
    suspended: having('suspended'),
    none: having('none'),
    offers: segments.filter(({ offer }) => offer).length,
  };
}

async function readRecent({ db, now }: Context, subject: Subject): Promise<TypeView['recent']> {
  const { _sum: sum } = await db.arrivalRollup.aggregate({
    where: {
      ...subject,
      segment: WHOLE_DOCUMENT,
      day: { gt: dayOf(later(now, -RECENT_DAYS * DAY)) },
    },
    _sum: { documents: true, unreviewed: true },
  });
  return { documents: sum.documents ?? 0, skippedReview: sum.unreviewed ?? 0 };
}

function dayOf(time: Date): Date {
  return new Date(utcDay(time));
}
