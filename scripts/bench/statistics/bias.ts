import { runDesk } from './desk';
import { estimateError, estimateNaively, plainError } from './estimators';
import { errorOfMean, type Findings, meanOf, percent } from './findings';
import { repeat, type Repeats } from './random';
import { riskQueueAhead } from './scenarios';

/** What becomes of accuracy when reviews that were not chosen at random are let in. */
export function simulateBias(repeats: Repeats): Findings {
  const results = repeat(repeats, (random) => {
    const documents = runDesk(riskQueueAhead, random);
    return {
      'Every document (the truth)': plainError(documents),
      'All reviews': plainError(documents.filter(({ labelled }) => labelled)),
      'Samples, as soon as labelled': estimateNaively(documents).estimate,
      'Samples, at their turn (Holdpoint)': estimateError(documents, riskQueueAhead).estimate,
    };
  });

  const accuracies = new Map<string, number[]>();
  for (const [source, error] of results.flatMap((result) => Object.entries(result))) {
    const known = accuracies.get(source) ?? [];
    if (error !== null) known.push(1 - error);
    accuracies.set(source, known);
  }
  return {
    title: 'Mean accuracy while the risk queue runs ahead.',
    rows: [...accuracies].map(([source, known]) => ({
      'Taken from': source,
      Accuracy: `${percent(meanOf(known, Number), 2)} ± ${percent(errorOfMean(known), 2)}`,
    })),
    broken: [],
  };
}
