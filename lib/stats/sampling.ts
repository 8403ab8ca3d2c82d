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

/** How far counted samples are scaled up to stand in for those still waiting. */
export function catchUpFactor(samples: { weightSum: number; counted: boolean }[]): number {
  let all = 0;
  let counted = 0;
  for (const sample of samples) {
    all += sample.weightSum;
    if (sample.counted) counted += sample.weightSum;
  }
  return counted === 0 ? 1 : all / counted;
}

export interface CatchUp {
  factor: number;
  /** None is counted. To leave these out would pass the others off as the whole, so they are unknown. */
  isUnreached: boolean;
}

/**
 * Catch-up for each day of one type's arrivals. With one factor for the whole type, last week's good
 * documents would stand in for today's bad ones, just when the truth matters most.
 */
export function catchUpByDay(
  samples: { day: number; weightSum: number; counted: boolean }[],
): (day: number) => CatchUp {
  const days = new Map<number, CatchUp>();
  for (const { day } of samples) {
    if (days.has(day)) continue;
    const own = samples.filter((sample) => sample.day === day);
    days.set(day, { factor: catchUpFactor(own), isUnreached: !own.some(({ counted }) => counted) });
  }
  return (day) => days.get(day) ?? { factor: 1, isUnreached: false };
}
