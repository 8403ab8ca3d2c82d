import { count, listSome, percentage } from '@/lib/core/words';
import type { Basis, Certificate, SegmentThreshold } from '@/lib/documents/thresholds/schema';

export function printConfidence(confidence: number): string {
  return confidence.toLocaleString('en-US', { minimumFractionDigits: 2, maximumFractionDigits: 6 });
}

/** What the next attempt waits for. "At least", because not every label is a trial. */
export function describeNeed({ awaitedLabels, moreLabels }: SegmentThreshold): string {
  if (awaitedLabels > 0) return `An attempt awaits ${count(awaitedLabels, 'label')}`;
  if (moreLabels === 0) return 'An attempt is due';
  return `Needs at least ${count(moreLabels, 'more label')}`;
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
