import { setTimeout } from 'node:timers/promises';
import { SECOND } from '@/lib/core/time';

const FIRST = SECOND / 4;
const LONGEST = 10 * SECOND;
/** A timer for longer than this fires at once. */
const TIMER_LIMIT = 2 ** 31 - 1;

/** Waits twice as long after each failure, with jitter, and never less than was asked for. */
export async function backOff(
  failures: number,
  askedFor: number,
  signal?: AbortSignal,
): Promise<void> {
  const pause = Math.min(FIRST * 2 ** (failures - 1), LONGEST) * (1 - Math.random() / 2);
  await setTimeout(Math.min(Math.max(pause, askedFor), TIMER_LIMIT), null, { signal }).catch(() =>
    signal?.throwIfAborted(),
  );
}
