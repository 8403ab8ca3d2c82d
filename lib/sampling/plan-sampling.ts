import { estimate, noEvidence, weigh, wholeDocuments } from '@/lib/accuracy/estimate';
import { listSubjects, type SeenSubject } from '@/lib/accuracy/find-subjects';
import { queryEvidence } from '@/lib/accuracy/gather-evidence';
import { countDocuments } from '@/lib/accuracy/sample-progress';
import { type Context, operation } from '@/lib/core/operation';
import { DAY } from '@/lib/core/time';
import { findType } from '@/lib/documents/document-types/read-rules';
import { WINDOW_DAYS } from '@/lib/documents/periods';
import { WHOLE_DOCUMENT } from '@/lib/documents/values';
import { costPrecision } from './cost-precision';
import { measurePace } from './review-pace';
import type { PlanQuery, SamplingPlan } from './schema';
import { nextRate, settingsOf } from './settings';

const ASSUMED_SECONDS = 60;

/** For the type's newest extractor, since labels belong to one. */
export const planSampling = operation(
  'accuracy.read',
  async (ctx, query: PlanQuery): Promise<SamplingPlan> => {
    const { segment = WHOLE_DOCUMENT, measure } = query;
    const type = await findType(ctx, query.documentType);
    const subject = (await listSubjects(ctx, 'production', type.name)).at(-1);
    const slice = { segments: [WHOLE_DOCUMENT, segment] };
    const drawn = subject ? await queryEvidence(ctx, 'production', subject, slice) : noEvidence;
    const evidence = weigh(drawn).get(segment) ?? noEvidence;

    const days = daysObserved(ctx, subject);
    // The floor draws less as the window fills, so the rates are those of a full one.
    const arrived = countDocuments(wholeDocuments(drawn.arrivals));
    const inFullWindow = (arrived / days) * WINDOW_DAYS;
    const routes = measure === 'escape' ? [true] : [true, false];
    const strata = routes.map((accepted) => ({
      documentsADay:
        countDocuments(evidence.arrivals.filter((each) => each.accepted === accepted)) / days,
      rate: nextRate(settingsOf(type), accepted ? 'accepted' : 'review', inFullWindow),
    }));

    const samples = drawn.labels.filter(
      (each) => each.segment === segment && routes.includes(each.accepted),
    );
    const labelled = samples.filter((each) => each.counted && each.right + each.wrong > 0);
    const queued = samples.filter((each) => !each.counted || !(each.reviewed || each.overdue));
    const progress = { labelled: countDocuments(labelled), queued: countDocuments(queued) };

    const current = estimate(evidence)[measure];
    const pace = await choosePace(ctx, type.name, query.seconds);
    const seconds = pace.seconds * (1 + type.secondShare);
    const situation = { ...progress, estimate: current.estimate, strata, seconds };
    return { current, ...progress, ...pace, ...costPrecision(query.width, situation) };
  },
);

function daysObserved({ now }: Context, subject?: SeenSubject): number {
  const days = (now.getTime() - (subject?.firstSeenAt ?? now).getTime()) / DAY;
  return Math.min(WINDOW_DAYS, Math.max(1, days));
}

async function choosePace(
  ctx: Context,
  documentType: string,
  given?: number,
): Promise<Pick<SamplingPlan, 'seconds' | 'pace'>> {
  if (given) return { seconds: given, pace: 'given' };
  const seconds = await measurePace(ctx, documentType);
  return seconds ? { seconds, pace: 'measured' } : { seconds: ASSUMED_SECONDS, pace: 'assumed' };
}
