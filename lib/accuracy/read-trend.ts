import type { z } from 'zod';
import { operation } from '@/lib/core/operation';
import { DAY, later } from '@/lib/core/time';
import { utcDay, windowStart } from '@/lib/documents/periods';
import { WHOLE_DOCUMENT } from '@/lib/documents/values';
import { type TypeEvidence, worstOf } from './build-report';
import type { trend, TrendQuery } from './detail-schema';
import { estimate, noEvidence, pool, weigh } from './estimate';
import { findSubjects } from './find-subjects';
import { queryEvidence } from './gather-evidence';

type Period = z.input<typeof trend>['periods'][number];

export const readTrend = operation('accuracy.read', async (ctx, query: TrendQuery) => {
  const { segment, every } = query;
  const periodDays = every === 'week' ? 7 : 1;
  const slice = { periodDays, segments: segment ? [WHOLE_DOCUMENT, segment] : undefined };

  const evidence: TypeEvidence[] = [];
  for (const subject of await findSubjects(ctx, { ...query, basis: 'production' })) {
    evidence.push({ ...subject, ...(await queryEvidence(ctx, 'production', subject, slice)) });
  }

  const arrivals = evidence.flatMap((type) => type.arrivals);
  const count = arrivals.reduce((most, { period }) => Math.max(most, period + 1), 0);
  const periods = Array.from({ length: count }, (_, period) => ({
    ...boundsOf(period, periodDays, ctx.now),
    ...measure(evidence, period, segment),
  }));
  return { every, periods: periods.reverse() };
});

/** Each period is weighed by itself, so its counted samples stand in only for its own. */
function measure(
  evidence: TypeEvidence[],
  period: number,
  segment = WHOLE_DOCUMENT,
): Omit<Period, 'from' | 'to'> {
  const isWithin = (row: { period: number }): boolean => row.period === period;
  const types = evidence.map(({ documentType, labels, arrivals }) => ({
    documentType,
    segments: weigh({ labels: labels.filter(isWithin), arrivals: arrivals.filter(isWithin) }),
  }));

  const fields = types.flatMap(({ documentType, segments }) =>
    [...segments]
      .filter(([name]) => name !== WHOLE_DOCUMENT)
      .map(([name, own]) => ({ documentType, name, ...estimate(own) })),
  );
  const figures = estimate(pool(types.map(({ segments }) => segments.get(segment) ?? noEvidence)));
  return { ...figures, worst: worstOf(fields, (field) => field.accuracy) };
}

function boundsOf(period: number, days: number, now: Date): Pick<Period, 'from' | 'to'> {
  const to = later(new Date(utcDay(now)), (1 - period * days) * DAY);
  const from = later(to, -days * DAY);
  return { from: from > windowStart(now) ? from : windowStart(now), to };
}
