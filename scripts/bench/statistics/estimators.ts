import { groupBy } from '@/lib/core/group-by';
import { errorRate, type Rate, type Tally } from '@/lib/stats/interval';
import { catchUpByDay } from '@/lib/stats/sampling';
import { sum } from '@/lib/stats/sum';
import type { Document, Scenario } from './desk';
import { Z_95 } from './findings';

/** The share of wrong values, with every document counting alike. */
export function plainError(documents: Document[]): number {
  return sum(documents, ({ wrong }) => wrong) / sum(documents, ({ values }) => values);
}

/** Holdpoint's method. Catch-up looks at whole types, even where only a part is measured. */
export function estimateError(documents: Document[], { measures = () => true }: Scenario): Rate {
  const tallies: Tally[] = [];
  let heaviest = 0;
  for (const ofType of groupBy(documents, ({ type }) => type)) {
    const samples = ofType.filter(({ sampled }) => sampled);
    const catchUpOf = catchUpByDay(
      samples.map(({ day, rate, counted }) => ({ day, weightSum: 1 / rate, counted })),
    );

    for (const document of ofType.filter(measures)) {
      const { factor, isUnreached } = catchUpOf(document.day);
      const weight = factor / document.rate;
      heaviest = Math.max(heaviest, weight * document.values);
      if (document.sampled && (document.counted || isUnreached)) {
        tallies.push(toTally(document, weight));
      }
    }
  }
  return errorRate(tallies, heaviest);
}

/** The textbook's: each labelled sample at once, weighted, and its values taken as independent. */
export function estimateNaively(documents: Document[]): Rate {
  const labelled = documents.filter((each) => each.sampled && each.labelled);
  const labels = sum(labelled, ({ values }) => values);
  if (labels === 0) return { estimate: null, lower: 0, upper: 1, labels };

  const estimate =
    sum(labelled, ({ wrong, rate }) => wrong / rate) /
    sum(labelled, ({ values, rate }) => values / rate);
  const margin = Z_95 * Math.sqrt((estimate * (1 - estimate)) / labels);
  return { estimate, lower: Math.max(0, estimate - margin), upper: estimate + margin, labels };
}

function toTally({ counted, labelled, values, wrong }: Document, weight: number): Tally {
  const isKnown = counted && labelled;
  return {
    right: isKnown ? values - wrong : 0,
    wrong: isKnown ? wrong : 0,
    unknown: isKnown ? 0 : values,
    documents: 1,
    weightSum: weight,
    weightSquares: weight ** 2,
    weightMax: weight,
  };
}
