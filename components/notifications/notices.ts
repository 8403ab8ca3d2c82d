import type { Me } from '@/lib/access/schema';
import type { ApiResponse } from '@/lib/client/routes';
import type { EventName } from '@/lib/events/catalogue';
import {
  type Audience,
  type News,
  newsOf,
  newsTypes,
  teamOrEveryone,
} from '@/lib/notifications/news';
import type { Team } from '@/lib/teams/schema';

export type FeedEvent = ApiResponse<'GET /events'>['items'][number];
type Membership = Pick<Team, 'id' | 'members'>;
type Listener = Pick<Me, 'id' | 'email' | 'roles'>;

export interface Notice {
  id: string;
  title: string;
  body: string;
  href: string;
}

const CUSTOMER_WROTE: EventName = 'escalation.customer_wrote';

export const noticedTypes = [...newsTypes, CUSTOMER_WROTE];

const MOST_AT_ONCE = 3;

/** What to tell one person of these events. A burst makes a single notice. */
export function toNotices(events: FeedEvent[], me: Listener, teams: Membership[]): Notice[] {
  const notices = events.flatMap((event) => {
    const news = event.actor.id !== me.id && desktopNewsOf(event);
    if (!news || !includes(news.audience, me, teams)) return [];
    const body = event.case ? `${event.case}: ${event.summary}` : event.summary;
    return { id: event.id, title: news.title, body, href: news.path };
  });

  const [first] = notices;
  if (!first || notices.length <= MOST_AT_ONCE) return notices;
  const title = `${notices.length} things need you`;
  return [{ id: first.id, title, body: `${first.body}, and more`, href: '/' }];
}

/** The news that email and Slack carry, and each message of a customer, which would flood those. */
function desktopNewsOf(event: FeedEvent): Omit<News, 'topic'> | null {
  const { holderId: id, cause } = event.data ?? {};
  if (typeof id !== 'string') return newsOf(event);
  if (event.type === CUSTOMER_WROTE) {
    const path = `/escalations/${event.subjectId}`;
    return { title: 'A customer wrote to you', path, audience: { kind: 'person', id } };
  }
  // A message that ends a snooze is told of once.
  return cause === 'customer' ? null : newsOf(event);
}

function includes(audience: Audience, me: Listener, teams: Membership[]): boolean {
  switch (audience.kind) {
    case 'person':
      return audience.id === me.id;
    case 'emails':
      return audience.emails.some((email) => email === me.email);
    case 'qa_leads':
      return me.roles.includes('qa_lead');
    case 'team': {
      const members = teams.find(({ id }) => id === audience.id)?.members ?? [];
      const team = members.filter(({ active }) => active).map(({ id }) => id);
      return me.roles.includes('supervisor') && teamOrEveryone(team, [me.id]).includes(me.id);
    }
    // Only the server can tell whose turn it is to rule.
    case 'judges':
      return false;
  }
}
