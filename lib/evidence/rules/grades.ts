/** Best first. */
export const grades = ['verified', 'extracted', 'inferred', 'estimated'] as const;
export type Grade = (typeof grades)[number];

interface Graded {
  grade: Grade | null;
}

/** From 4 for `verified` down to 0 for a claim without a grade. */
export function strengthOf({ grade }: Graded): number {
  return grade ? grades.length - grades.indexOf(grade) : 0;
}

export function bestFirst(a: Graded, b: Graded): number {
  return strengthOf(b) - strengthOf(a);
}

/** The best-graded claim, unless another side has one as good. Numbers count for nothing. */
export function suggest<Claim extends Graded>(sides: Claim[][]): Claim | null {
  const leaders = sides.flatMap((side) => side.toSorted(bestFirst).slice(0, 1));
  const [best, second] = leaders.sort(bestFirst);
  return best && second && bestFirst(best, second) < 0 ? best : null;
}
