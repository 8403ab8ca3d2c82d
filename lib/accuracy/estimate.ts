import { WHOLE_DOCUMENT } from '@/lib/documents/values';
import {
  complement,
  errorRate,
  type Rate,
  scaleTally,
  type Tally,
  valuesOf,
} from '@/lib/stats/interval';
import { catchUpFactor } from '@/lib/stats/sampling';

/** Labels belong to one type and one extractor. */
export interface Subject {
  documentType: string;
  extractor: string;
}

/** Samples or validation documents that are alike in one segment, weighted by 1 ÷ rate. */
export interface Labels extends Tally {
  segment: string;
  accepted: boolean;
  counted: boolean;
  reviewed: boolean;
  overdue: boolean;
}

/** All the production documents in one segment and route, whether sampled or not. */
export interface Arrivals {
  segment: string;
  accepted: boolean;
  documents: number;
  heaviest: number;
}

export interface Evidence {
  labels: Labels[];
  arrivals: Arrivals[];
}

/** Splits one type's evidence by segment, with the final weights. */
export function weigh(evidence: Evidence): Map<string, Evidence> {
  const documents = evidence.labels.filter(({ segment }) => segment === WHOLE_DOCUMENT);
  const factor = catchUpFactor(documents);
  // Leaving out a type that has nothing counted would pass the others off as the whole.
  const labels = documents.some(({ counted }) => counted)
    ? evidence.labels
    : evidence.labels.map(asUnknown);

  const segments = new Map<string, Evidence>();
  const of = (segment: string): Evidence => {
    const found = segments.get(segment) ?? { labels: [], arrivals: [] };
    segments.set(segment, found);
    return found;
  };
  for (const each of labels) of(each.segment).labels.push(scaleTally(each, factor));
  for (const each of evidence.arrivals) {
    of(each.segment).arrivals.push({ ...each, heaviest: each.heaviest * factor });
  }
  return segments;
}

export function estimate({ labels, arrivals }: Evidence): { accuracy: Rate; escape: Rate } {
  const accepted = {
    labels: labels.filter((each) => each.accepted),
    arrivals: arrivals.filter((each) => each.accepted),
  };
  return { accuracy: complement(errorOf({ labels, arrivals })), escape: errorOf(accepted) };
}

function errorOf({ labels, arrivals }: Evidence): Rate {
  // A reviewer may have added fields to a sample since its arrival was rolled up.
  const sizes = [
    ...arrivals.map(({ heaviest }) => heaviest),
    ...labels.map((each) => each.weightMax * valuesOf(each)),
  ];
  const heaviest = sizes.reduce((most, size) => Math.max(most, size), 0);
  const counted = labels.filter((each) => each.counted);
  return errorRate(counted, heaviest);
}

function asUnknown(labels: Labels): Labels {
  return { ...labels, counted: true, right: 0, wrong: 0, unknown: valuesOf(labels) };
}
