/** Fields to which two reviewers gave these two scores. */
export interface ScorePair {
  first: string;
  second: string;
  count: number;
}

/**
 * Krippendorff's (2004) alpha for two reviewers and nominal scores: 1 is full agreement, and 0 is
 * what chance would give. Null when all scores are the same, since chance then agrees fully too.
 */
export function krippendorffAlpha(pairs: ScorePair[]): number | null {
  const uses = new Map<string, number>();
  let scores = 0;
  let differing = 0;
  for (const { first, second, count } of pairs) {
    for (const score of [first, second]) uses.set(score, (uses.get(score) ?? 0) + count);
    scores += 2 * count;
    if (first !== second) differing += count;
  }

  const byChance = [...uses.values()].reduce((rest, count) => rest - count ** 2, scores ** 2);
  return byChance === 0 ? null : 1 - (2 * differing * (scores - 1)) / byChance;
}
