import { expect, test } from 'vitest';
import { simulateCoverage } from './coverage';
import { runDesk } from './desk';
import { estimateError, plainError } from './estimators';
import { repeat } from './random';
import { riskQueueAhead, suddenChange } from './scenarios';

test('a desk that samples and reviews everything knows the truth', () => {
  const census = { ...riskQueueAhead, pace: undefined, plan: { floor: Infinity } };
  repeat({ runs: 1, seed: 1 }, (random) => {
    const documents = runDesk(census, random);
    expect(estimateError(documents, census).estimate).toBeCloseTo(plainError(documents), 12);
  });
});

test('the seed decides a run', () => {
  const truth = (seed: number): number[] =>
    repeat({ runs: 1, seed }, (random) => plainError(runDesk(riskQueueAhead, random)));
  expect(truth(1)).toEqual(truth(1));
  expect(truth(1)).not.toEqual(truth(2));
});

test('a scenario that is not covered is named as a broken promise', () => {
  const { broken } = simulateCoverage({ runs: 20, seed: 1 }, [riskQueueAhead, suddenChange]);
  expect(broken).toEqual([expect.stringContaining(suddenChange.name)]);
});
