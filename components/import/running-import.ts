import { useSyncExternalStore } from 'react';
import { announce } from '@/components/ui/toast';
import type { ImportRequest, Result } from './import.worker';
import { startWorker } from './start-worker';

// The import belongs to the tab and not to the screen, so it goes on while a person looks around.

export interface RunningImport extends Partial<Result> {
  request: ImportRequest;
  /** How many documents, pages and refusals the preview found. */
  steps: number;
  status: 'running' | 'stopping' | 'stopped' | 'failed' | 'finished';
  stop(): void;
}

let current: RunningImport | null = null;
const listeners = new Set<() => void>();

function set(next: RunningImport | null): void {
  current = next;
  for (const listener of listeners) listener();
}

function update(change: Partial<RunningImport>): void {
  if (current) set({ ...current, ...change });
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => {
    listeners.delete(listener);
    if (listeners.size === 0 && current?.status === 'running') {
      announce('The import goes on. Keep this tab open until it ends.', 'neutral');
    }
  };
}

export function useRunningImport(): RunningImport | null {
  return useSyncExternalStore(
    subscribe,
    () => current,
    () => null,
  );
}

export function startImport(request: ImportRequest, steps: number): void {
  const work = startWorker({ ...request, isPreview: false }, (summary) => update({ summary }));
  const stop = (): void => {
    work.stop();
    update({ status: 'stopping' });
  };
  set({ request, steps, status: 'running', stop });
  addEventListener('beforeunload', askBeforeLeaving);
  work.result.then(end, (error: Error) => end({ failure: error.message }));
}

function end(result: Partial<Result>): void {
  removeEventListener('beforeunload', askBeforeLeaving);
  const unfailed = current?.status === 'stopping' ? 'stopped' : 'finished';
  update({ ...result, status: result.failure ? 'failed' : unfailed });

  if (listeners.size > 0) return;
  if (result.failure)
    announce('The import broke off. Finish it under Documents, Import.', 'danger');
  else announce('The import has ended. Its report is under Documents, Import.');
}

function askBeforeLeaving(event: BeforeUnloadEvent): void {
  event.preventDefault();
}

export function forgetImport(): void {
  set(null);
}
