import { expect, it, vi } from 'vitest';
import { oneAtATime } from './one-at-a-time';

it('answers a burst during a run with one more run', async () => {
  const finishes: (() => void)[] = [];
  const ask = oneAtATime(() => new Promise((resolve) => finishes.push(resolve)));

  for (let times = 0; times < 100; times++) ask();
  expect(finishes).toHaveLength(1);
  finishes[0]?.();
  await vi.waitFor(() => expect(finishes).toHaveLength(2));

  finishes[1]?.();
  await new Promise(setImmediate);
  expect(finishes).toHaveLength(2);
  ask();
  expect(finishes).toHaveLength(3);
});
