import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { KeyActor, PersonActor } from '@/lib/core/actor';
import { HoldpointError } from '@/lib/core/error';
import { limits } from '@/lib/core/limits';
import { processWide } from '@/lib/core/process-wide';
import { count } from '@/lib/core/words';
import { currentRuntime } from '@/lib/server/runtime';

function createLimiters(): Record<'key' | 'person', RateLimiterMemory> {
  const { key = limits.requestsPerSecondPerKey, person = limits.requestsPerSecondPerPerson } =
    currentRuntime().rateLimits ?? {};
  return {
    key: new RateLimiterMemory({ points: key, duration: 1 }),
    person: new RateLimiterMemory({ points: person, duration: 1 }),
  };
}

/** Each instance counts for itself: a shared count would cost every request a write. */
export async function limitRate({ kind, id }: KeyActor | PersonActor): Promise<void> {
  const limiter = processWide('limiters', createLimiters)[kind];
  await limiter.consume(id).catch(() => {
    const advice = kind === 'key' ? 'Send batches instead.' : 'Wait a moment.';
    throw new HoldpointError(
      'too_fast',
      `A ${kind} may make ${count(limiter.points, 'request')} a second. ${advice}`,
      { retryAfterSeconds: 1 },
    );
  });
}
