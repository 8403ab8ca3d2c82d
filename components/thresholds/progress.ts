import type { SegmentThreshold, TypeThresholds } from '@/lib/documents/thresholds/schema';

export function isInForce({ standing }: SegmentThreshold): boolean {
  return standing === 'certified' || standing === 'manual';
}

/**
 * The fields that send any document that has them to review. Once real documents arrive, a field
 * that only a validation set has is not among them.
 */
export function blockersOf({ segments }: Pick<TypeThresholds, 'segments'>): string[] {
  const arriving = segments.filter(({ documents }) => documents > 0);
  return (arriving.length > 0 ? arriving : segments)
    .filter((each) => !isInForce(each))
    .map(({ segment }) => segment);
}

/** Which steps a type has taken, from reviewing everything to letting documents through. */
export interface Progress {
  labelled: boolean;
  certified: boolean;
  activated: boolean;
  covered: boolean;
}

export function progressOf({ segments }: Pick<TypeThresholds, 'segments'>): Progress {
  const activated = segments.some(({ standing }) => standing === 'certified');
  const certified = activated || segments.some(({ offer }) => offer);
  return {
    labelled: certified || segments.some((each) => each.lastAttempt || each.awaitedLabels > 0),
    certified,
    activated,
    covered: segments.some(isInForce) && blockersOf({ segments }).length === 0,
  };
}

export function nearestToAttempt(segments: SegmentThreshold[]): SegmentThreshold | undefined {
  return segments.toSorted((one, other) => one.moreLabels - other.moreLabels)[0];
}

/** The type that has come furthest, and of those the one that lacks the fewest labels. */
export function furthestOf(types: TypeThresholds[]): TypeThresholds | undefined {
  const steps = (type: TypeThresholds): number =>
    Object.values(progressOf(type)).filter(Boolean).length;
  const lack = ({ segments }: TypeThresholds): number =>
    nearestToAttempt(segments)?.moreLabels ?? Number.MAX_SAFE_INTEGER;
  return types.toSorted((one, other) => steps(other) - steps(one) || lack(one) - lack(other))[0];
}
