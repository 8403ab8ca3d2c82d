import { useRouter } from 'next/navigation';
import { useEffect, useEffectEvent } from 'react';
import { api } from '@/lib/client/api';
import { useMe } from '@/lib/client/me';
import { pause } from '@/lib/client/pause';
import { limits } from '@/lib/core/limits';
import { SECOND } from '@/lib/core/time';
import { type FeedEvent, type Notice, noticedTypes, toNotices } from './notices';
import { useNotificationChoice } from './use-notification-choice';

/** Long enough for a burst to gather. */
const PAUSE_BETWEEN_READS = 2 * SECOND;

/** Shows desktop notifications to a person who has turned them on. Mount it once. */
export function useNotifications(): void {
  const router = useRouter();
  const me = useMe();
  const [isOn] = useNotificationChoice();

  // Not a dependency below: starting again would skip what happened in between.
  const noticesOf = useEffectEvent(async (events: FeedEvent[], signal: AbortSignal) => {
    const needsTeams = events.length > 0 && me.roles.includes('supervisor');
    const query = { limit: limits.pageSize };
    const teams = needsTeams ? await api('GET /teams', { query }, { signal }) : null;
    return toNotices(events, me, teams?.items ?? []);
  });

  useEffect(() => {
    if (!isOn) return;
    const show = ({ id, title, body, href }: Notice): void => {
      if (!document.hidden && document.hasFocus() && location.pathname === href) return;
      const notification = new Notification(title, { body, tag: id });
      notification.onclick = () => {
        window.focus();
        router.push(href);
        notification.close();
      };
    };

    const watching = new AbortController();
    const { signal } = watching;
    // One tab speaks for all. The request rejects if this one stops while it waits for its turn.
    navigator.locks
      .request('holdpoint:notifications', { signal }, () =>
        watch(async (events) => (await noticesOf(events, signal)).forEach(show), signal),
      )
      .catch(() => undefined);
    return () => watching.abort();
  }, [isOn, router]);
}

async function watch(
  tell: (events: FeedEvent[]) => Promise<void>,
  signal: AbortSignal,
): Promise<void> {
  const limit = limits.pageSize;
  const type = noticedTypes.join();
  let after = 'latest';
  while (!signal.aborted) {
    try {
      const query = { after, type, wait: after === 'latest' ? 0 : 25, limit };
      const { items, nextCursor } = await api('GET /events', { query }, { signal });
      await tell(items);
      after = nextCursor;
    } catch {
      // The page says when the server is away. The cursor stays, so nothing is missed.
    }
    await pause(PAUSE_BETWEEN_READS);
  }
}
