import { SECOND } from '@/lib/core/time';
import { pause } from './pause';

/** A run that hangs holds up the next one for this long. */
const PATIENCE = 15 * SECOND;

/** However often it is asked for during a run, the work runs once more after it. */
export function oneAtATime(work: () => Promise<void>): () => void {
  let isRunning = false;
  let isAsked = false;

  async function run(): Promise<void> {
    isRunning = true;
    try {
      while (isAsked) {
        isAsked = false;
        await Promise.race([work(), pause(PATIENCE)]);
      }
    } finally {
      isRunning = false;
    }
  }

  return () => {
    isAsked = true;
    if (!isRunning) void run();
  };
}
