import { WHOLE_DOCUMENT } from '@/lib/documents/values';
import {
  complement,
  errorRate,
  type Rate,
  scaleTally,
  type Tally,
  valuesOf,
} from '@/lib/stats/interval';
import { catchUpByDay } from '@/lib/stats/sampling';
import { sum } from '@/lib/stats/sum';
import type { Figures } from './schema';

export type { Subject } from '@/lib/documents/labels/label-sql';

/** Samples or validation documents that are alike in one segment, weighted by 1 ÷ rate. */
export interface Labels extends Tally {
  segment: string;
  bin: number;
  period: number;
  /** Of arrival, counted back from today. Those on which no sample can be waiting go together. */
  day: number;
  accepted: boolean;
  counted: boolean;
  reviewed: boolean;
  disputed: boolean;
  overdue: boolean;
  /** Weight × confidence, over all their values. */
  confidenceSum: number;
  /** How many of all their wrong values are of these kinds. */
  missed: number;
  invented: number;
}

/** All the production documents in one segment and route, whether sampled or not. */
export interface Arrivals {
  segment: string;
  period: number;
  day: number;
  accepted: boolean;
  documents: number;
  heaviest: number;
}

export interface Evidence {
  labels: Labels[];
  arrivals: Arrivals[];
}

export const noEvidence: Evidence = { labels: [], arrivals: [] };

export function pool(parts: Evidence[]): Evidence {
  return {
    labels: parts.flatMap(({ labels }) => labels),
    arrivals: parts.flatMap(({ arrivals }) => arrivals),
  };
}

export function wholeDocuments<Row extends { segment: string }>(rows: Row[]): Row[] {
  return rows.filter(({ segment }) => segment === WHOLE_DOCUMENT);
}

/** Splits one type's evidence by segment, with the final weights. */
export function weigh(evidence: Evidence): Map<string, Evidence> {
  const catchUpOf = catchUpByDay(wholeDocuments(evidence.labels));

  const segments = new Map<string, Evidence>();
  const of = (segment: string): Evidence => {
    const found = segments.get(segment) ?? { labels: [], arrivals: [] };
    segments.set(segment, found);
    return found;
  };
  for (const each of evidence.labels) {
    const { factor, isUnreached } = catchUpOf(each.day);
    of(each.segment).labels.push(isUnreached ? asUnknown(each) : scaleLabels(each, factor));
  }
  for (const each of evidence.arrivals) {
    of(each.segment).arrivals.push({
      ...each,
      heaviest: each.heaviest * catchUpOf(each.day).factor,
    });
  }
  return segments;
}

export function scaleLabels(labels: Labels, factor: number): Labels {
  return { ...scaleTally(labels, factor), confidenceSum: labels.confidenceSum * factor };
}

export function estimate({ labels, arrivals }: Evidence): Figures {
  const accepted = {
    labels: labels.filter((each) => each.accepted),
    arrivals: arrivals.filter((each) => each.accepted),
  };
  const counted = labels.filter((each) => each.counted);
  const missed = sum(counted, (each) => each.missed);
  const invented = sum(counted, (each) => each.invented);
  const wrong = sum(counted, (each) => each.documents * each.wrong) - missed - invented;
  return {
    accuracy: complement(errorOf({ labels, arrivals })),
    escape: errorOf(accepted),
    errors: { wrong, missed, invented },
    unknown: countUnknown(labels),
    escapeUnknown: countUnknown(accepted.labels),
  };
}

function countUnknown(labels: Labels[]): number {
  return sum(labels, (each) => (each.counted ? each.documents * each.unknown : 0));
}

/** The largest weight × values of one document, whether sampled or not. */
export function heaviestOf({ labels, arrivals }: Evidence): number {
  // A reviewer may have added fields to a sample since its arrival was rolled up.
  const sizes = [
    ...arrivals.map(({ heaviest }) => heaviest),
    ...labels.map((each) => each.weightMax * valuesOf(each)),
  ];
  return sizes.reduce((most, size) => Math.max(most, size), 0);
}

function errorOf(evidence: Evidence): Rate {
  const counted = evidence.labels.filter((each) => each.counted);
  return errorRate(counted, heaviestOf(evidence));
}

function asUnknown(labels: Labels): Labels {
  const nothingKnown = { right: 0, wrong: 0, missed: 0, invented: 0 };
  return { ...labels, ...nothingKnown, counted: true, unknown: valuesOf(labels) };
}
