import type { z } from 'zod';
import { groupBy } from '@/lib/core/group-by';
import { type Context, operation } from '@/lib/core/operation';
import { WHOLE_DOCUMENT } from '@/lib/documents/values';
import { complement, errorRate, scaleTally, valuesOf } from '@/lib/stats/interval';
import { calibrationError } from '@/lib/stats/reliability';
import { catchUpFactor } from '@/lib/stats/sampling';
import { sum } from '@/lib/stats/sum';
import type { Focus, reliability } from './detail-schema';
import {
  heaviestOf,
  type Labels,
  noEvidence,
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
    const types = [];
    for (const subject of await findSubjects(ctx, focus)) {
      types.push(await readBins(ctx, subject, focus));
    }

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
      calibration: null,
    };
  },
);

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

  const factor = catchUpFactor(wholeDocuments(evidence.labels));
  return {
    labels: binned
      .filter(({ counted }) => counted)
      .map((each) => ({ ...scaleTally(each, factor), confidenceSum: each.confidenceSum * factor })),
    heaviest: heaviestOf(weigh(evidence).get(segment) ?? noEvidence),
  };
}
