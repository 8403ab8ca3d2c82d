import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Gives numbers from 0 up to 1. */
export type Random = () => number;

export interface Repeats {
  runs: number;
  seed: number;
}

/** Each call starts afresh from the seed, so that adding a scenario changes no other's figures. */
export function repeat<Result>({ runs, seed }: Repeats, run: (random: Random) => Result): Result[] {
  const generator = xoroshiro128plus(seed);
  // The first numbers after a small seed are poorly mixed.
  generator.jump();
  const random = (): number => uniformFloat32(generator);
  return Array.from({ length: runs }, () => run(random));
}

export function successes(random: Random, tries: number, chance: number): number {
  let count = 0;
  for (let tried = 0; tried < tries; tried += 1) if (random() < chance) count += 1;
  return count;
}
