import { WINDOW_DAYS } from '@/lib/documents/periods';
import { labelsNeeded } from '@/lib/stats/planning';
import { sum } from '@/lib/stats/sum';
import type { SamplingPlan } from './schema';

export interface Situation {
  estimate: number | null;
  labelled: number;
  queued: number;
  /** The routes that the measure is about. */
  strata: { documentsADay: number; rate: number }[];
  /** For one document, with its share of a second review. */
  seconds: number;
}

type Cost = Pick<SamplingPlan, 'documents' | 'more' | 'hours' | 'documentsADay' | 'days' | 'rate'>;

/** What an interval of this width takes, if documents go on arriving as they have. */
export function costPrecision(width: number, situation: Situation): Cost {
  const { estimate, labelled, queued, strata, seconds } = situation;
  const documents = labelsNeeded(estimate, width);
  const more = Math.max(0, documents - labelled);
  const undrawn = Math.max(0, more - queued);

  const documentsADay = sum(strata, (stratum) => stratum.documentsADay);
  const drawnADay = sum(strata, (stratum) => stratum.documentsADay * stratum.rate);
  const isWithinReach = drawnADay * WINDOW_DAYS >= documents;
  const rate = documents / (documentsADay * WINDOW_DAYS);
  return {
    documents,
    more,
    hours: (more * seconds) / 3600,
    documentsADay,
    days: undrawn === 0 ? 0 : isWithinReach ? undrawn / drawnADay : null,
    rate: rate <= 1 ? Math.ceil(rate * 1000) / 1000 : null,
  };
}
