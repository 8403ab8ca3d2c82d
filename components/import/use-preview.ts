import { useEffect, useState } from 'react';
import type { ImportRequest, Result } from './import.worker';
import { startWorker } from './start-worker';

export interface Preview extends Partial<Result> {
  isReading: boolean;
}

/** A dry run of the import. The last one stays in view until the next has something to show. */
export function usePreview(request: ImportRequest): Preview {
  const [latest, setLatest] = useState<Preview & { of?: ImportRequest }>({ isReading: true });

  useEffect(() => {
    let isCurrent = true;
    const show = (preview: Preview): void => {
      if (isCurrent) setLatest({ ...preview, of: request });
    };
    const work = startWorker({ ...request, isPreview: true }, (summary) =>
      show({ summary, isReading: true }),
    );
    work.result.then(
      (result) => show({ ...result, isReading: false }),
      (error: Error) => show({ failure: error.message, isReading: false }),
    );
    return () => {
      isCurrent = false;
      work.abandon();
    };
  }, [request]);

  return latest.of === request ? latest : { summary: latest.summary, isReading: true };
}
