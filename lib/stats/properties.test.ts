import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { krippendorffAlpha } from './agreement';
import { compactCurve, fitCurve, probabilityOf } from './calibration';
import { certify, TARGETS, trialsDue } from './certification';
import { watch } from './cusum';
import { errorRate } from './interval';
import { intervalWidth, labelsNeeded } from './planning';

const seeded = { seed: 1, numRuns: 200 };
const hundredths = fc.nat(100).map((count) => count / 100);
const weight = fc.integer({ min: 1, max: 1000 });
const target = fc.constantFrom(...TARGETS);

function expectRising(numbers: number[]): void {
  expect(numbers.every(Number.isFinite)).toBe(true);
  expect(numbers).toEqual(numbers.toSorted((a, b) => a - b));
}

test('any interval lies within 0 and 1, around its estimate', () => {
  const tally = fc
    .record({
      documents: fc.integer({ min: 1, max: 100_000 }),
      weightMax: weight,
      right: fc.nat(2000),
      wrong: fc.nat(2000),
      unknown: fc.nat(5),
    })
    .map((each) => ({
      ...each,
      weightSum: each.documents * each.weightMax,
      weightSquares: each.documents * each.weightMax ** 2,
    }));
  const property = fc.property(fc.array(tally), fc.nat(2_000_000), (tallies, phantom) => {
    const { estimate, lower, upper } = errorRate(tallies, phantom);
    expectRising([0, lower, estimate ?? lower, upper, 1]);
  });
  fc.assert(property, { ...seeded, numRuns: 500 });
});

describe('a fitted curve', () => {
  const point = fc.record({ confidence: hundredths, right: fc.nat(1), weight });
  const points = fc.array(point, { minLength: 1, size: 'medium' });

  test('never falls, and expects as many right values as there were', () => {
    const property = fc.property(points, (labels) => {
      const curve = fitCurve(labels);
      expectRising([0, ...curve.map(([, probability]) => probability), 1]);

      const surplus = labels.reduce(
        (sum, each) => sum + each.weight * (probabilityOf(curve, each.confidence) - each.right),
        0,
      );
      expect(surplus).toBeCloseTo(0, 6);
    });
    fc.assert(property, seeded);
  });

  test('answers the same once it is compacted', () => {
    const property = fc.property(points, fc.nat(1000), (labels, thousandths) => {
      const [curve, confidence] = [fitCurve(labels), thousandths / 1000];
      expect(probabilityOf(compactCurve(curve), confidence)).toBe(probabilityOf(curve, confidence));
    });
    fc.assert(property, seeded);
  });
});

describe('certification', () => {
  test.each(TARGETS)('at %s is first due with the fewest trials that can pass', (alpha) => {
    const due = trialsDue(alpha, null);
    expect(certify([{ confidence: 1, trials: due, wrong: 0 }], alpha)).not.toBeNull();
    expect(certify([{ confidence: 1, trials: due - 1, wrong: 0 }], alpha)).toBeNull();
  });

  test('offers only what was under its target, and no more for one more error', () => {
    const group = fc.record({
      confidence: hundredths,
      trials: fc.integer({ min: 21, max: 900 }),
      wrong: fc.nat(20),
    });
    const property = fc.property(group, fc.array(group), target, (first, rest, alpha) => {
      const offer = certify([first, ...rest], alpha);
      const worse = certify([{ ...first, wrong: first.wrong + 1 }, ...rest], alpha);
      expect(offer ? offer.wrong / offer.trials : 0).toBeLessThan(alpha);
      expect(worse?.trials ?? 0).toBeLessThanOrEqual(offer?.trials ?? 0);
    });
    fc.assert(property, seeded);
  });
});

test('a clean past neither delays nor hastens an alarm', () => {
  const wrongs = fc.array(fc.boolean(), { size: 'medium' });
  const property = fc.property(fc.nat(500), wrongs, target, (clean, since, alpha) => {
    const { scores } = watch([...Array<boolean>(clean).fill(false), ...since], alpha);
    expect(scores.slice(clean)).toEqual(watch(since, alpha).scores);
  });
  fc.assert(property, seeded);
});

test('agreement is at most 1, whoever looked first', () => {
  const score = fc.constantFrom('right', 'wrong', 'unknown');
  const pair = fc.record({ first: score, second: score, count: fc.nat(10_000) });
  const property = fc.property(fc.array(pair), (pairs) => {
    const swapped = pairs.map((each) => ({ ...each, first: each.second, second: each.first }));
    expect(krippendorffAlpha(swapped)).toBe(krippendorffAlpha(pairs));
    expect(krippendorffAlpha(pairs) ?? 1).toBeLessThanOrEqual(1);
  });
  fc.assert(property, seeded);
});

describe('a plan', () => {
  test.each([0, 0.001, 0.02, 0.5, 0.97, 1])('at %s is what counting up from 1 finds', (rate) => {
    for (const width of [1, 0.5, 0.2, 0.1]) {
      let labels = 1;
      while (intervalWidth(rate, labels) > width) labels += 1;
      expect(labelsNeeded(rate, width)).toBe(labels);
    }
  });

  test('for the narrowest interval is close to the normal approximation', () => {
    expect(labelsNeeded(null, 0.001) / (1.96 / 0.001) ** 2).toBeCloseTo(1, 2);
  });

  test('needs a width', () => {
    expect(() => labelsNeeded(0.5, 0)).toThrow(RangeError);
  });
});
