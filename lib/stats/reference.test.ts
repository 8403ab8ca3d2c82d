import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { type Draw, drawer, isSampled } from './draw';
import { complement, errorRate, type Rate, type Tally } from './interval';
import reference from './reference.json';
import { catchUpFactor, samplingRate } from './sampling';

interface Documents {
  count: number;
  weight: number;
  right: number;
  wrong: number;
  unknown: number;
}

interface Kinds {
  draw: {
    input: { secret: string; id: string; extractor?: string | null; rate: number };
    expected: Draw & { sampled: boolean };
  };
  rate: { input: { base: number; count: number; floor: number }; expected: { rate: number } };
  catchUp: {
    input: { samples: { count: number; rate: number; counted: boolean }[] };
    expected: { factor: number };
  };
  interval: {
    input: { documents: Documents[]; phantom: number };
    expected: { error: Rate; accuracy: Rate };
  };
}

const digits = -Math.log10(reference.tolerance);

function casesOf<Kind extends keyof Kinds>(kind: Kind): (Kinds[Kind] & { name: string })[] {
  const cases: unknown[] = reference.cases.filter((each) => each.kind === kind);
  return cases as (Kinds[Kind] & { name: string })[];
}

function toTally({ count, weight, ...values }: Documents): Tally {
  return {
    ...values,
    documents: count,
    weightSum: count * weight,
    weightSquares: count * weight ** 2,
    weightMax: weight,
  };
}

function near({ estimate, lower, upper, labels }: Rate): object {
  return {
    estimate: estimate === null ? null : expect.closeTo(estimate, digits),
    lower: expect.closeTo(lower, digits),
    upper: expect.closeTo(upper, digits),
    labels,
  };
}

describe('the reference cases', () => {
  test.each(casesOf('draw'))('draw: $name', ({ input, expected }) => {
    const draw = drawer(input.secret)(input.id, input.extractor);
    expect({ ...draw, sampled: isSampled(draw, input.rate) }).toEqual(expected);
  });

  test.each(casesOf('rate'))('rate: $name', ({ input, expected }) => {
    expect(samplingRate(input)).toBeCloseTo(expected.rate, digits);
  });

  test.each(casesOf('catchUp'))('catch-up: $name', ({ input, expected }) => {
    const samples = input.samples.map((each) => ({ ...each, weightSum: each.count / each.rate }));
    expect(catchUpFactor(samples)).toBeCloseTo(expected.factor, digits);
  });

  test.each(casesOf('interval'))('interval: $name', ({ input, expected }) => {
    const error = errorRate(input.documents.map(toTally), input.phantom);
    expect(error).toEqual(near(expected.error));
    expect(complement(error)).toEqual(near(expected.accuracy));
  });
});

test('any interval lies within 0 and 1, around its estimate', () => {
  const documents = fc.record({
    count: fc.integer({ min: 1, max: 100_000 }),
    weight: fc.integer({ min: 1, max: 1000 }),
    right: fc.nat(2000),
    wrong: fc.nat(2000),
    unknown: fc.nat(5),
  });
  const property = fc.property(fc.array(documents), fc.nat(2_000_000), (rows, phantom) => {
    const { estimate, lower, upper } = errorRate(rows.map(toTally), phantom);
    const ordered = [0, lower, estimate ?? lower, upper, 1];
    expect(ordered.every(Number.isFinite)).toBe(true);
    expect(ordered).toEqual(ordered.toSorted((a, b) => a - b));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
