import { proxy, wrap } from 'comlink';
import type { Importer, Job, Result } from './import.worker';
import type { Summary } from './summary';

export interface Work {
  result: Promise<Result>;
  /** After the request that is under way, so that the result counts all that was sent. */
  stop(): void;
  /** At once, and with no result. */
  abandon(): void;
}

/** Runs one import or preview off the main thread, so that a large file never blocks the page. */
export function startWorker(job: Omit<Job, 'url'>, onProgress: (summary: Summary) => void): Work {
  const worker = new Worker(new URL('./import.worker.ts', import.meta.url), { type: 'module' });
  const importer = wrap<Importer>(worker);
  let isOver = false;
  const abandon = (): void => {
    isOver = true;
    worker.terminate();
  };

  const crash = new Promise<never>((_, reject) => {
    worker.onerror = () => reject(new Error('The files could not be read. Reload the page.'));
  });
  // Progress has a channel of its own, on which a late message may follow the result.
  const report = proxy((summary: Summary) => void (isOver || onProgress(summary)));
  const run = importer.run({ ...job, url: location.origin }, report);
  return {
    result: Promise.race([run, crash]).finally(abandon),
    stop: () => void importer.stop(),
    abandon,
  };
}
