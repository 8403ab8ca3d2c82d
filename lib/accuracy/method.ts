import { percentage } from '@/lib/core/words';
import { SAMPLE_DAYS, WINDOW_DAYS } from '@/lib/documents/periods';
import { DELTA } from '@/lib/stats/certification';
import { ALARM_AT } from '@/lib/stats/cusum';
import type { Rate } from '@/lib/stats/interval';
import type { Basis } from './schema';

// What the printed report and the CSV file say of themselves.

/** With fewer labels than this, a rate shows its interval and count, and no point percentage. */
export const FEW_LABELS = 30;

export function hasEstimate(rate: Rate): rate is Rate & { estimate: number } {
  return rate.estimate !== null && rate.labels >= FEW_LABELS;
}

export function whyNoEstimate({ estimate }: Rate): string {
  return estimate === null ? 'No labels' : 'Too few labels';
}

const terms =
  'Accuracy is the share of values that the extractor got right, before any correction. A value ' +
  'that it missed or invented is wrong. A segment is one field of one document type, and a label ' +
  'is one value whose truth is known.';

const intervals =
  'Each 95% interval rests on the effective sample size with documents as clusters (Korn and ' +
  'Graubard 1998), and adds one worst-case document to each bound. With equal weights and one ' +
  `value a document it is the Clopper-Pearson interval. Under ${FEW_LABELS} labels only the ` +
  'interval is given.';

const thresholds = [
  'A threshold is "Certified" if it passed Learn-then-Test (Angelopoulos and others 2021): exact ' +
    'binomial tests, in a fixed order of confidences, that at most the target share of the trials ' +
    'that pass it are wrong. If documents are independent and like future ones, an attempt ' +
    `certifies a threshold that breaks its target with a chance of at most δ = ${percentage(DELTA)}. ` +
    'Each further attempt adds that chance again, and waits for twice the trials. A threshold that ' +
    'was set by hand has no guarantee.',
  'A trial is one unflagged document in one segment, at its lowest confidence there. It is wrong ' +
    'if any of its values there is wrong or unknown. Trials are either validation documents, or ' +
    'random samples that both routes would have drawn. The two are never pooled.',
  'Each threshold in force is watched by a Bernoulli CUSUM (Reynolds and Stoumbos 1999) of the ' +
    'samples that it accepted. With α as its target, a wrong or unreadable one adds ln 3 to a ' +
    'score, and a right one adds ln((1 − 3α) / (1 − α)), which is negative. The score never falls ' +
    `below 0. At ${ALARM_AT} an alarm suspends the threshold. The likely change is where the score ` +
    'was last 0.',
];

export const method: Record<Basis, string[]> = {
  production: [
    terms,
    `Figures come from a random sample of the documents that arrived in the last ${WINDOW_DAYS} ` +
      'days, stratified by type and route. Reviewers see no confidence or route, and cannot pick ' +
      'their samples. Each sample is weighted by the inverse of its chance of being drawn. Reviews ' +
      'outside the sample move no figure.',
    'A sample counts once the sample queue has reached it. Those that count stand in for the ' +
      'others of their type and day of arrival. While none of a day counts, all are unknown.',
    'Escape is the share of wrong values among documents that were accepted without review.',
    intervals,
    `A value that is unreadable, disputed, in review, or unreviewed after ${SAMPLE_DAYS} days is ` +
      'unknown. It is left out of the estimate, and counts both ways in the interval.',
    ...thresholds,
  ],
  validation: [
    terms,
    'Figures come from documents that were sent with their true values, whenever they arrived. ' +
      'Each weighs the same, and none is pooled with production.',
    'Escape is the share of wrong values among the documents that the thresholds now in force ' +
      'would accept. A field that the extractor left out stops a document only if it is required. ' +
      'Checks, kinds and repeats are not applied. Escape is optimistic where this same set ' +
      'certified a threshold.',
    intervals,
    ...thresholds,
  ],
};

const alwaysNotPromised = [
  'Each interval and certificate stands alone. Among many, some will miss.',
  'A certificate covers the values that pass one threshold, not whole documents or the fields ' +
    'that the extractor omits. Escape measures those.',
  'Labels are taken as true. Reviewers who agree can both be wrong.',
];

export const notPromised: Record<Basis, string[]> = {
  production: [
    'With unequal weights, the coverage of the intervals is simulated and not proved. Leaving ' +
      'hard documents unreviewed biases the estimate.',
    'Samples that do not count yet are taken to be like the others of their day.',
    ...alwaysNotPromised,
    'Drift is found only after errors have escaped.',
  ],
  validation: ['A validation set may not resemble production.', ...alwaysNotPromised],
};
