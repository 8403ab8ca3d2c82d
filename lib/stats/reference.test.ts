import { describe, expect, test } from 'vitest';
import { krippendorffAlpha } from './agreement';
import { fitCurve, type Point, probabilityOf } from './calibration';
import { certify, DELTA, trialsDue } from './certification';
import { watch } from './cusum';
import { drawer, isSampled } from './draw';
import { complement, errorRate } from './interval';
import { labelsNeeded } from './planning';
import reference from './reference.json';
import { binPoints, calibrationError } from './reliability';
import { catchUpFactor, samplingRate } from './sampling';

type Triple = [number | null, number, number];

function toPoints(points: Triple[]): Point[] {
  return points.map(([confidence, right, weight]) => ({ confidence, right, weight }));
}

/** From a case's input to what it expects. The reference file describes each kind. */
const runners = {
  draw(input: { secret: string; id: string; extractor?: string | null; rate: number }) {
    const draw = drawer(input.secret)(input.id, input.extractor);
    return { ...draw, sampled: isSampled(draw, input.rate) };
  },

  rate(input: { base: number; count: number; floor: number }) {
    return { rate: samplingRate(input) };
  },

  catchUp(input: { samples: { count: number; rate: number; counted: boolean }[] }) {
    const samples = input.samples.map((each) => ({ ...each, weightSum: each.count / each.rate }));
    return { factor: catchUpFactor(samples) };
  },

  interval(input: {
    documents: { count: number; weight: number; right: number; wrong: number; unknown: number }[];
    phantom: number;
  }) {
    const tallies = input.documents.map(({ count, weight, ...values }) => ({
      ...values,
      documents: count,
      weightSum: count * weight,
      weightSquares: count * weight ** 2,
      weightMax: weight,
    }));
    const error = errorRate(tallies, input.phantom);
    return { error, accuracy: complement(error) };
  },

  isotonic(input: { points: Triple[]; queries: (number | null)[] }) {
    const curve = fitCurve(toPoints(input.points));
    return { curve, probabilities: input.queries.map((query) => probabilityOf(curve, query)) };
  },

  ece(input: { points: Triple[] }) {
    const bins = binPoints(toPoints(input.points));
    return { ece: calibrationError(bins), bins: bins.map(({ weight, ...bin }) => bin) };
  },

  schedule(input: { alpha: number; delta: number; previous: number | null; trials: number }) {
    expect(input.delta).toBe(DELTA);
    const due = trialsDue(input.alpha, input.previous);
    return { due, more: Math.max(0, due - input.trials) };
  },

  certify(input: { trials: Triple[]; alpha: number; delta: number }) {
    const groups = input.trials.map(([confidence, trials, wrong]) => ({
      confidence,
      trials,
      wrong,
    }));
    const none = { threshold: null, trials: 0, wrong: 0, pValue: null };
    return certify(groups, input.alpha, input.delta) ?? none;
  },

  cusum({ alpha, length, wrongAt }: { alpha: number; length: number; wrongAt: number[] }) {
    const wrongs = Array.from({ length }, (_, index) => wrongAt.includes(index + 1));
    const { alarmAt, score } = watch(wrongs, alpha);
    return { alarmAt, score };
  },

  krippendorff(input: { pairs: [string, string, number][] }) {
    const pairs = input.pairs.map(([first, second, count]) => ({ first, second, count }));
    return { alpha: krippendorffAlpha(pairs) };
  },

  plan({ p, width }: { p: number; width: number }) {
    return { labels: labelsNeeded(p, width) };
  },
};

const exactMembers = ['u', 'order', 'second', 'threshold'];

/** The same shape, with the file's tolerance on its numbers. No count is that near another. */
function nearly(expected: unknown): unknown {
  if (typeof expected === 'number') {
    return expect.closeTo(expected, -Math.log10(reference.tolerance));
  }
  if (Array.isArray(expected)) return expected.map(nearly);
  if (expected === null || typeof expected !== 'object') return expected;
  return Object.fromEntries(
    Object.entries(expected).map(([name, value]) => [
      name,
      exactMembers.includes(name) ? value : nearly(value),
    ]),
  );
}

test('every kind of case has a runner, and every runner has cases', () => {
  expect(new Set(reference.cases.map(({ kind }) => kind))).toEqual(new Set(Object.keys(runners)));
});

describe.each(Object.entries(runners))('%s', (kind, run) => {
  test.each(reference.cases.filter((each) => each.kind === kind))('$name', (each) => {
    expect(run(each.input as never)).toEqual(nearly(each.expected));
  });
});
