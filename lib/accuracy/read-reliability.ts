import type { z } from 'zod';
import { groupBy } from '@/lib/core/group-by';
import { type Context, operation } from '@/lib/core/operation';
import { type Calibration, readCalibrations } from '@/lib/documents/calibration/read-calibrations';
import { WHOLE_DOCUMENT } from '@/lib/documents/values';
import { complement, errorRate, valuesOf } from '@/lib/stats/interval';
import { calibrationError } from '@/lib/stats/reliability';
import { catchUpByDay } from '@/lib/stats/sampling';
import { sum } from '@/lib/stats/sum';
import type { Focus, reliability } from './detail-schema';
import {
  heaviestOf,
  type Labels,
  noEvidence,
  scaleLabels,
  type Subject,
  weigh,
  wholeDocuments,
} from './estimate';
import { findSubjects } from './find-subjects';
import { queryEvidence } from './gather-evidence';
import { queryLabels } from './query-tallies';

export const readReliability = operation(
  'accuracy.read',
  async (ctx, focus: Focus): Promise<z.input<typeof reliability>> => {
    const subjects = await findSubjects(ctx, focus);
    const types = [];
    for (const subject of subjects) types.push(await readBins(ctx, subject, focus));

    const heaviest = Math.max(0, ...types.map((type) => type.heaviest));
    const labels = types.flatMap((type) => type.labels);
    const bins = groupBy(labels, ({ bin }) => String(bin)).map((own) => {
      const weight = sum(own, (each) => each.weightSum * valuesOf(each));
      return {
        bin: own[0].bin,
        weight,
        confidence: sum(own, (each) => each.confidenceSum) / weight,
        accuracy: complement(errorRate(own, heaviest)),
      };
    });
    return {
      bins: bins.sort((one, other) => one.bin - other.bin),
      ece: calibrationError(bins.map((bin) => ({ ...bin, accuracy: bin.accuracy.estimate ?? 0 }))),
      labels: sum(bins, ({ accuracy }) => accuracy.labels),
      calibration: await findCalibration(ctx, subjects, focus),
    };
  },
);

/** A fit belongs to one segment of one type. */
async function findCalibration(
  ctx: Context,
  [subject, other]: Subject[],
  { segment }: Focus,
): Promise<Calibration | null> {
  if (!subject || other || !segment) return null;
  return (await readCalibrations(ctx, subject)).get(segment) ?? null;
}

/** One type's counted labels by bin, with their final weights, and the segment's phantom. */
async function readBins(
  ctx: Context,
  subject: Subject,
  { basis, segment = WHOLE_DOCUMENT }: Focus,
): Promise<{ labels: Labels[]; heaviest: number }> {
  const evidence = await queryEvidence(ctx, basis, subject, {
    segments: [WHOLE_DOCUMENT, segment],
  });
  const binned = await queryLabels(ctx, basis, subject, { segments: [segment], byBin: true });

  const catchUpOf = catchUpByDay(wholeDocuments(evidence.labels));
  return {
    labels: binned
      .filter(({ counted }) => counted)
      .map((each) => scaleLabels(each, catchUpOf(each.day).factor)),
    heaviest: heaviestOf(weigh(evidence).get(segment) ?? noEvidence),
  };
}
