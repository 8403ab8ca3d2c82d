import { EventEmitter } from 'node:events';
import type { Queries } from '@/lib/db/client';

export const ANY_SUBJECT = '*';

const POLL_MILLISECONDS = 250;

export async function headSequence(db: Queries): Promise<bigint> {
  return (await db.eventHead.findFirst())?.sequence ?? 0n;
}

/**
 * Wakes those who wait on a subject, a case's id or a type of event. However many wait, an instance
 * makes one small poll, which finds what other instances wrote; its own commits make it look at once.
 */
class LogWatcher {
  readonly #db: Queries;
  readonly #subjects = new EventEmitter().setMaxListeners(0);
  /** The last sequence that was announced. Null while nobody waits. */
  #seen: Promise<bigint> | null = null;
  #timer: NodeJS.Timeout | undefined;
  #lookIsQueued = false;

  constructor(db: Queries) {
    this.#db = db;
  }

  /** Once this resolves, no later event on the subject is missed. */
  async listen(subjectId: string, listener: () => void): Promise<void> {
    this.#subjects.on(subjectId, listener);
    this.#timer ??= setInterval(() => this.lookNow(), POLL_MILLISECONDS).unref();
    await (this.#seen ??= headSequence(this.#db));
  }

  forget(subjectId: string, listener: () => void): void {
    this.#subjects.off(subjectId, listener);
    if (this.#subjects.eventNames().length > 0) return;

    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#seen = null;
    this.#lookIsQueued = false;
  }

  lookNow(): void {
    if (!this.#seen || this.#lookIsQueued) return;

    this.#lookIsQueued = true;
    this.#seen = this.#seen.then((seen) => {
      this.#lookIsQueued = false;
      // While the database is away, the next poll starts from the same place.
      return this.#announceAfter(seen).catch(() => seen);
    });
    // A failure to read the head reaches the waiters through `listen`.
    this.#seen.catch(() => {});
  }

  async #announceAfter(seen: bigint): Promise<bigint> {
    const events = await this.#db.event.findMany({
      where: { sequence: { gt: seen } },
      select: { sequence: true, subjectId: true, caseId: true, type: true },
      orderBy: { sequence: 'asc' },
    });
    const topics = events.flatMap(({ subjectId, caseId, type }) => [
      subjectId,
      caseId ?? type,
      type,
    ]);
    for (const topic of new Set(topics)) this.#subjects.emit(topic);
    if (events.length > 0) this.#subjects.emit(ANY_SUBJECT);
    return events.at(-1)?.sequence ?? seen;
  }
}

const watchers = new WeakMap<Queries, LogWatcher>();

export function watcherOf(db: Queries): LogWatcher {
  const watcher = watchers.get(db) ?? new LogWatcher(db);
  watchers.set(db, watcher);
  return watcher;
}
