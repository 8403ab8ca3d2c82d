import { useRouter } from 'next/navigation';
import { useEffect } from 'react';
import { api } from '@/lib/client/api';
import { useCan, useMe } from '@/lib/client/me';
import { pause } from '@/lib/client/pause';
import { limits } from '@/lib/core/limits';
import { SECOND } from '@/lib/core/time';
import {
  ALARM_RAISED,
  holdTypes,
  type Notice,
  noticedTypes,
  toAlarmNotices,
  toHoldNotices,
  toNotices,
} from './notices';
import { useNotificationChoice } from './use-notification-choice';

/** Long enough for a burst to gather. */
const PAUSE_BETWEEN_READS = 2 * SECOND;

/** Shows desktop notifications to a person who has turned them on. Mount it once. */
export function useNotifications(): void {
  const router = useRouter();
  const { id, email } = useMe();
  const [isOn] = useNotificationChoice();
  const type = [
    ...(useCan('escalations.work') ? noticedTypes : []),
    ...(useCan('alarms.handle') ? [ALARM_RAISED] : []),
    ...(useCan('holds.close') ? holdTypes : []),
  ].join();
  const personId = type && isOn ? id : null;

  useEffect(() => {
    if (!personId) return;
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
        watch({ id: personId, email }, type, show, signal),
      )
      .catch(() => undefined);
    return () => watching.abort();
  }, [personId, email, type, router]);
}

async function watch(
  me: { id: string; email: string | null },
  type: string,
  show: (notice: Notice) => void,
  signal: AbortSignal,
): Promise<void> {
  const limit = limits.pageSize;
  let after = 'latest';
  while (!signal.aborted) {
    try {
      const query = { after, type, wait: after === 'latest' ? 0 : 25, limit };
      const { items, nextCursor } = await api('GET /events', { query }, { signal });
      const of = (types: string[]): typeof items =>
        items.filter((event) => types.includes(event.type));
      const escalations = of(noticedTypes);
      if (escalations.length > 0) {
        const teams = await api('GET /teams', { query: { limit } }, { signal });
        toNotices(escalations, me.id, teams.items).forEach(show);
      }
      toAlarmNotices(of([ALARM_RAISED])).forEach(show);
      toHoldNotices(of(holdTypes), me).forEach(show);
      after = nextCursor;
    } catch {
      // The page says when the server is away. The cursor stays, so nothing is missed.
    }
    await pause(PAUSE_BETWEEN_READS);
  }
}
