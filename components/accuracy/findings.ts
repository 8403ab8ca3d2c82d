import type { AccuracyReport, Figures, TypeReport, WorstSegment } from '@/lib/accuracy/schema';
import { hasEstimate } from './print-rate';

export function countSegments(types: TypeReport[]): number {
  return types.reduce((sum, { fields }) => sum + fields.length, 0);
}

export function countErrors({ errors }: Pick<Figures, 'errors'>): number {
  return errors.wrong + errors.missed + errors.invented;
}

/** One wrong label makes a segment the worst, and must not hide one that is known to be bad. */
export function worstWithEnoughLabels(types: TypeReport[]): WorstSegment {
  const segments = types.flatMap(({ documentType, fields }) =>
    fields.flatMap(({ name, accuracy, unknown }) =>
      hasEstimate(accuracy) ? { documentType, name, accuracy, unknown } : [],
    ),
  );
  segments.sort(
    ({ accuracy: one }, { accuracy: other }) =>
      one.estimate - other.estimate || one.lower - other.lower,
  );
  return segments[0] ?? null;
}

/** A type may lie surely below the average and still be no cause for a warning. */
const WIDE_GAP = 0.05;

/** Whether the worst type's whole interval lies well below the overall estimate. */
export function averageHidesType({ overall, worstType }: AccuracyReport): boolean {
  if (!worstType || !hasEstimate(overall)) return false;
  return worstType.accuracy.upper < overall.estimate - WIDE_GAP;
}

/** In production, accepted documents may exist though none of them has a label yet. */
export function hasAccepted({ strata, escape }: TypeReport): boolean {
  return escape.labels > 0 || strata.some(({ route }) => route === 'accepted');
}

/** For types of which nothing is accepted. With a threshold in force, the next document may be. */
export function whyNoEscape(types: Pick<TypeReport, 'thresholds' | 'samples'>[]): string {
  const open = types.find(({ thresholds }) => thresholds.inForce > 0);
  if (!open) return 'Nothing passes unreviewed';
  return open.samples ? 'Nothing accepted yet' : 'None would be accepted';
}
