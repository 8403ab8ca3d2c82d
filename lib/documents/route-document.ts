import { HOUR, later } from '@/lib/core/time';
import { listSome } from '@/lib/core/words';
import { findFaults } from './document-types/find-faults';
import { noRules } from './document-types/rule-of';
import type { TypeRules } from './document-types/schema';
import { type Curve, probabilityOf } from '@/lib/stats/calibration';
import { riskOf } from '@/lib/stats/risk';
import type { NewDocument, Reason, Route } from './schema';
import { segmentOf } from './values';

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

/** What the desk holds a document against. */
export interface Standard {
  rules: TypeRules;
  /** Those in force for its type and extractor, by segment. */
  thresholds: ReadonlyMap<string, { id: string; confidence: number }>;
  /** The segments whose thresholds a drift alarm has suspended. */
  suspended?: ReadonlySet<string>;
  /** Why it may repeat an earlier document, if it may. */
  repeats: Reason[];
}

const noStandard: Standard = { rules: noRules, thresholds: new Map(), repeats: [] };

export function isValidation({ fields }: NewDocument): boolean {
  return fields.some((field) => field.truth !== undefined);
}

/** A document is accepted only if it has fields, each passes its threshold, and nothing objects. */
export function routeDocument(document: NewDocument, standard = noStandard): Routing {
  if (isValidation(document)) return { route: 'validation', reasons: [] };

  const { fields, flags = [] } = document;
  const flagged = flags.map((flag): Reason => ({
    code: 'flagged',
    detail: `The sender flagged it as ${flag}.`,
  }));
  const reasons = [
    ...flagged,
    ...standard.repeats,
    ...findFaults(standard.rules, fields),
    ...(fields.length > 0 ? findDoubts(fields, standard) : [noFields]),
  ];
  return { route: reasons.length > 0 ? 'review' : 'accepted', reasons };
}

function findDoubts(fields: NewDocument['fields'], { thresholds, suspended }: Standard): Reason[] {
  const [low, unsure, unmeasured, drifted]: [string[], string[], string[], string[]] = [
    [],
    [],
    [],
    [],
  ];
  for (const { name, confidence } of fields) {
    const threshold = thresholds.get(segmentOf(name));
    if (!threshold) (suspended?.has(segmentOf(name)) ? drifted : unmeasured).push(name);
    else if (confidence === undefined) unsure.push(name);
    else if (confidence < threshold.confidence) low.push(name);
  }

  const about = (code: Reason['code'], names: string[], words: (list: string) => string) =>
    names.length > 0 ? [{ code, detail: words(listSome(names)), fields: names }] : [];
  return [
    ...about('below_threshold', low, (list) => `Confidence is below the threshold for ${list}.`),
    ...about('no_confidence', unsure, (list) => `The extractor gave no confidence for ${list}.`),
    ...about('no_threshold', unmeasured, (list) => {
      const which = unmeasured.length === fields.length ? 'its fields' : list;
      return `No threshold is in force for ${which}, so it is always reviewed.`;
    }),
    ...about(
      'no_threshold',
      drifted,
      (list) => `The threshold for ${list} is suspended by drift.`,
    ).map((reason): Reason => ({ ...reason, suspended: true })),
  ];
}

/**
 * Risk is worth at most a day in the queue, so nothing overtakes a day-older one of its group.
 * A segment without a calibration is taken at its raw confidence.
 */
export function rankByRisk(
  { fields, flags = [] }: NewDocument,
  arrival: Date,
  reasons: Reason[] = [],
  calibrations?: ReadonlyMap<string, { curve: Curve }>,
): RiskRank {
  // Finding nothing at all is as doubtful as a value without confidence.
  const values = fields.length > 0 ? fields : [{ name: '', confidence: undefined }];
  const probabilities = values.map(({ name, confidence = null }) =>
    probabilityOf(calibrations?.get(segmentOf(name))?.curve ?? [], confidence),
  );
  const isFirst =
    flags.some((flag) => firstInLine.includes(flag.toLowerCase())) ||
    reasons.some(({ code }) => code === 'failed_check');
  return {
    riskGroup: isFirst ? 0 : 1,
    rankAt: later(arrival, -riskOf(probabilities) * 24 * HOUR),
    lowestConfidence: Math.min(...values.map(({ confidence = 0 }) => confidence)),
  };
}
