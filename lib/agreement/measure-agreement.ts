import type { Score } from '@/lib/documents/values';
import { krippendorffAlpha } from '@/lib/stats/agreement';
import { complement, errorRate } from '@/lib/stats/interval';
import type { Agreement } from './schema';

/** Samples on which two reviewers agreed and differed equally often. */
export interface Shape {
  agreeing: number;
  differing: number;
  documents: number;
}

export interface ScorePair {
  first: Score;
  second: Score;
  count: number;
}

/** It describes the reviewers and not the documents, so every sample weighs the same. */
export function measureAgreement(shapes: Shape[], scores: ScorePair[]): Agreement {
  const tallies = shapes.map(({ agreeing: right, differing: wrong, documents }) => ({
    ...{ right, wrong, unknown: 0, documents },
    ...{ weightSum: documents, weightSquares: documents, weightMax: 1 },
  }));
  const agreeing = complement(errorRate(tallies, 0));
  return {
    alpha: krippendorffAlpha(scores),
    agreeing,
    pairs: agreeing.labels,
    documents: shapes.reduce((total, { documents }) => total + documents, 0),
  };
}
