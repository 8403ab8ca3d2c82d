import { SECOND } from '@/lib/core/time';
import { api } from './api';
import { pause } from './pause';

// A browser opens six connections to a host, so tabs must not each hold one in a long poll.

const NAME = 'holdpoint:feed';
/** A burst of events makes one piece of news in this time. */
const PAUSE_AFTER_NEWS = SECOND / 2;
const PAUSE_BETWEEN_LOOKS = 1.5 * SECOND;
const PAUSE_AFTER_FAILURE = 3 * SECOND;

/** Calls back whenever something may have changed. Start it afresh when the tab is shown or hidden. */
export function followFeed(onNews: () => void, signal: AbortSignal): void {
  // Web Locks need a secure context. On plain http, a hidden tab looks now and then instead.
  if (!window.isSecureContext) return void follow(onNews, signal, !document.hidden);

  const channel = new BroadcastChannel(NAME);
  channel.onmessage = onNews;
  signal.addEventListener('abort', () => channel.close());
  const tellAll = (): void => {
    if (signal.aborted) return;
    channel.postMessage(null);
    onNews();
  };
  void lead((term) => follow(tellAll, term, true), signal);
}

/**
 * One tab leads at a time. A tab that starts in view takes the lead at once, since a hidden one
 * may be slowed or frozen, and the tab that loses it queues again.
 */
async function lead(
  work: (term: AbortSignal) => Promise<void>,
  signal: AbortSignal,
): Promise<void> {
  let steal = !document.hidden;
  while (!signal.aborted) {
    const term = new AbortController();
    const untilEither = AbortSignal.any([signal, term.signal]);
    // The request rejects when the lock is stolen.
    await navigator.locks
      .request(NAME, steal ? { steal } : { signal }, () => work(untilEither))
      .catch(() => term.abort());
    steal = false;
    await pause(PAUSE_AFTER_NEWS);
  }
}

async function follow(onNews: () => void, signal: AbortSignal, mayWait: boolean): Promise<void> {
  while (!signal.aborted) {
    try {
      // Taking the cursor before reading the screen leaves no gap between the two.
      let feed = await api('GET /events', { query: { after: 'latest' } }, { signal });
      onNews();
      do {
        await pause(mayWait ? PAUSE_AFTER_NEWS : PAUSE_BETWEEN_LOOKS);
        const query = { after: feed.nextCursor, wait: mayWait ? 25 : 0, limit: 1 };
        feed = await api('GET /events', { query }, { signal });
      } while (feed.items.length === 0);
    } catch {
      if (signal.aborted) return;
      // Each pane then shows its own failure, or that its data is getting old.
      onNews();
      await pause(PAUSE_AFTER_FAILURE);
    }
  }
}
