import { count, listSome, percentage } from '@/lib/core/words';
import { lackOf } from '@/lib/documents/thresholds/next-attempt';
import type {
  Basis,
  Certificate,
  SegmentThreshold,
  ThresholdCounts,
} from '@/lib/documents/thresholds/schema';

export function printConfidence(confidence: number): string {
  return confidence.toLocaleString('en-US', { minimumFractionDigits: 2, maximumFractionDigits: 6 });
}

const trialNouns: Record<Basis, string> = {
  production: 'sample',
  validation: 'validation document',
};

/** Each basis has its own schedule, so a number always says what it counts. */
export function describeLack({ next, alternative }: SegmentThreshold): string {
  const lack = `at least ${count(lackOf(next), `more ${trialNouns[next.basis]}`)}`;
  if (!alternative) return lack;
  return `${lack} or ${count(lackOf(alternative), trialNouns[alternative.basis])}`;
}

/** What the next attempt waits for. "At least", because not every label is a trial. */
export function describeNeed(segment: SegmentThreshold): string {
  const { awaitedLabels, moreLabels } = segment;
  if (awaitedLabels > 0)
    return `An attempt awaits ${count(awaitedLabels, 'sample’s label', 'samples’ labels')}`;
  if (moreLabels === 0) return 'An attempt is due';
  return `Needs ${describeLack(segment)}`;
}

export const basisNames: Record<Basis, string> = {
  production: 'samples',
  validation: 'validation data',
};

export function describeTrials({ wrong, trials }: { wrong: number; trials: number }): string {
  return `${wrong.toLocaleString('en-US')} wrong in ${count(trials, 'trial')}`;
}

export function describeCertificate({ target, basis }: Certificate): string {
  return `${percentage(target)} target, on ${basisNames[basis]}`;
}

export function describeBlockers(blockers: string[]): string {
  const verb = blockers.length === 1 ? 'has' : 'have';
  const which = blockers.length === 1 ? 'it' : 'one of them';
  return `${listSome(blockers)} ${verb} no threshold in force, so a document with ${which} is always reviewed.`;
}

/** "4 thresholds in force, 1 suspended". */
export function describeCounts({ inForce, suspended }: ThresholdCounts): string {
  const running = inForce > 0 ? count(inForce, 'threshold') : 'no threshold';
  return `${running} in force${suspended > 0 ? `, ${suspended} suspended` : ''}`;
}
