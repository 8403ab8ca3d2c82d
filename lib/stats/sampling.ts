interface Stratum {
  base: number;
  floor: number;
  /** The type's documents in the window, including this one. */
  count: number;
}

/** A new or rare type is sampled whole, and the rate falls to its base as the type grows. */
export function samplingRate({ base, floor, count }: Stratum): number {
  return Math.min(1, Math.max(base, floor / count));
}

/** How far a type's counted samples are scaled up to stand in for those still waiting. */
export function catchUpFactor(samples: { weightSum: number; counted: boolean }[]): number {
  let all = 0;
  let counted = 0;
  for (const sample of samples) {
    all += sample.weightSum;
    if (sample.counted) counted += sample.weightSum;
  }
  return counted === 0 ? 1 : all / counted;
}
