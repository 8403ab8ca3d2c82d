import { expect, test } from 'vitest';
import { schedulesInUse } from './next-attempt';

const failedSet = [{ basis: 'validation' as const, trials: 120 }];
const validation = { basis: 'validation', trials: 120, due: 240 };
const samples = (trials: number) => ({ basis: 'production', trials, due: 108 });

test.each([
  ['only validation is in use', 0, null, { next: validation, alternative: null }],
  ['samples are nearer', 5, null, { next: samples(5), alternative: validation }],
  ['validation certifies no more', 0, new Date(), { next: samples(0), alternative: null }],
])('after a set has failed, and %s', (_, production, validationEndedAt, schedules) => {
  const trials = { production, validation: 120, validationEndedAt };
  expect(schedulesInUse(trials, failedSet, 0.05)).toEqual(schedules);
});
