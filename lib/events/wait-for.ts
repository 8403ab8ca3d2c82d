import type { Context } from '@/lib/core/operation';
import { stopping } from '@/lib/core/stopping';
import { SECOND } from '@/lib/core/time';
import type { EventName } from './catalogue';
import { watcherOf } from './log-watcher';

interface Wait<Value> {
  subjectId: string;
  /** Types of event that matter whatever their subject. */
  types?: EventName[];
  seconds: number;
  read(): Promise<Value>;
  until(value: Value): boolean;
}

/** A long poll. It reads again after each event on the subject, and holds no connection between. */
export async function waitFor<Value>(ctx: Context, wait: Wait<Value>): Promise<Value> {
  const { subjectId, types = [], seconds, read, until } = wait;
  if (seconds === 0) return read();

  const signals = [ctx.signal, stopping.signal];
  let over = signals.some((signal) => signal?.aborted);
  let wake = (): void => {};
  const onEvent = (): void => wake();
  const end = (): void => {
    over = true;
    wake();
  };

  const watcher = watcherOf(ctx.db);
  const topics = [subjectId, ...types];
  const timer = setTimeout(end, seconds * SECOND);
  for (const signal of signals) signal?.addEventListener('abort', end);
  try {
    for (const topic of topics) await watcher.listen(topic, onEvent);
    for (;;) {
      const woken = new Promise<void>((resolve) => (wake = resolve));
      const value = await read();
      if (over || until(value)) return value;
      await woken;
    }
  } finally {
    clearTimeout(timer);
    for (const signal of signals) signal?.removeEventListener('abort', end);
    for (const topic of topics) watcher.forget(topic, onEvent);
  }
}
