import { useState } from 'react';
import { pause } from '@/lib/client/pause';
import { useApiMutation } from '@/lib/client/use-api';
import type { RecallRequest, RecallResult } from '@/lib/drift/schema';

/** A page that recalled nothing is waiting for a sample that someone is submitting. */
const PAUSE_WHEN_HELD_UP = 200;

interface Recall {
  /** Resolves at the end, and rejects where a page fails. What was recalled by then stays so. */
  run(request: RecallRequest): Promise<Omit<RecallResult, 'more'>>;
  /** How many so far, while it runs. */
  progress: number | null;
  error: Error | null;
}

/** Asks for one page after another. */
export function useRecall(id: string): Recall {
  const page = useApiMutation('POST /drift/alarms/{id}/recall');
  const [progress, setProgress] = useState<number | null>(null);

  async function run(body: RecallRequest): ReturnType<Recall['run']> {
    try {
      for (let total = 0; ;) {
        setProgress(total);
        const { recalled, more, notListed } = await page.mutateAsync({ params: { id }, body });
        total += recalled;
        if (!more) return { recalled: total, notListed };
        if (recalled === 0) await pause(PAUSE_WHEN_HELD_UP);
      }
    } finally {
      setProgress(null);
    }
  }
  return { run, progress, error: page.error };
}
