/** However often it is asked for during a run, the work runs once more after it. */
export function oneAtATime(work: () => Promise<void>): () => void {
  let isRunning = false;
  let isAsked = false;

  async function run(): Promise<void> {
    isRunning = true;
    try {
      while (isAsked) {
        isAsked = false;
        await work();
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
