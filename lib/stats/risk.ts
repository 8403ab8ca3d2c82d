/** The chance that any value is wrong, from each value's chance of being right. */
export function riskOf(probabilities: number[]): number {
  return 1 - probabilities.reduce((product, probability) => product * probability, 1);
}
