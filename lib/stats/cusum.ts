export const ALARM_AT = 5;

/** The watch is tuned to an error rate of this many times the target. */
const SHIFT = 3;

export interface Watch {
  /** The observation that raised the alarm, counted from 1. */
  alarmAt: number | null;
  score: number;
  /** The score after each observation, up to the alarm. */
  scores: number[];
}

/** One step of a Bernoulli CUSUM (Reynolds and Stoumbos 1999), which starts at 0. */
export function nextScore(score: number, wrong: boolean, target: number): number {
  const likelihoodRatio = wrong ? SHIFT : (1 - SHIFT * target) / (1 - target);
  return Math.max(0, score + Math.log(likelihoodRatio));
}

/** Scores the observations in order, and stops at the alarm. */
export function watch(wrongs: boolean[], target: number): Watch {
  const scores: number[] = [];
  let score = 0;
  for (const wrong of wrongs) {
    score = nextScore(score, wrong, target);
    scores.push(score);
    if (score >= ALARM_AT) return { alarmAt: scores.length, score, scores };
  }
  return { alarmAt: null, score, scores };
}
