import { expect, it, onTestFinished, vi } from 'vitest';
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

it('does not wait for ever for a run that hangs', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const work = vi.fn(() => new Promise<void>(() => {}));
  const ask = oneAtATime(work);

  ask();
  ask();
  await vi.advanceTimersByTimeAsync(14_000);
  expect(work).toHaveBeenCalledTimes(1);
  await vi.advanceTimersByTimeAsync(1000);
  expect(work).toHaveBeenCalledTimes(2);
});
