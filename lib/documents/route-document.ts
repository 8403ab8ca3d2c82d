import { HOUR, later } from '@/lib/core/time';
import { riskOf } from '@/lib/stats/risk';
import type { NewDocument, Reason, Route } from './schema';

export interface Routing {
  route: Route;
  reasons: Reason[];
}

export interface RiskRank {
  riskGroup: number;
  rankAt: Date;
  lowestConfidence: number;
}

const firstInLine = ['ambiguous', 'contradictory'];

const noFields: Reason = { code: 'no_fields', detail: 'The extractor found no fields.' };
const noThreshold: Reason = {
  code: 'no_threshold',
  detail: 'No threshold is in force for its fields, so it is always reviewed.',
};

/** Confidence accepts a value only against a threshold, and no segment has one. */
export function routeDocument({ fields, flags = [] }: NewDocument): Routing {
  if (fields.some((field) => field.truth !== undefined)) {
    return { route: 'validation', reasons: [] };
  }

  const flagged = flags.map((flag): Reason => ({
    code: 'flagged',
    detail: `The sender flagged it as ${flag}.`,
  }));
  return { route: 'review', reasons: [...flagged, fields.length > 0 ? noThreshold : noFields] };
}

/** Risk is worth at most a day in the queue, so nothing overtakes a day-older one of its group. */
export function rankByRisk({ fields, flags = [] }: NewDocument, arrival: Date): RiskRank {
  // Finding nothing at all is as doubtful as a value without confidence.
  const confidences = fields.length > 0 ? fields.map((field) => field.confidence ?? 0) : [0];
  return {
    riskGroup: flags.some((flag) => firstInLine.includes(flag.toLowerCase())) ? 0 : 1,
    rankAt: later(arrival, -riskOf(confidences) * 24 * HOUR),
    lowestConfidence: Math.min(...confidences),
  };
}
