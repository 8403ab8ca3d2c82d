export const evidenceLimits = {
  sourcesPerCase: 5000,
  /** A source counts once for each conflict that it is in. */
  contestedPerCase: 10_000,
  sourceTextLength: 1_000_000,
  claimsPerFlag: 20,
} as const;
