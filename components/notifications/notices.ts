import { z } from 'zod';
import { alarmHref } from '@/components/drift/wording';
import type { Me } from '@/lib/access/schema';
import type { ApiResponse } from '@/lib/client/routes';
import type { EventName } from '@/lib/events/catalogue';
import type { Team } from '@/lib/teams/schema';

type FeedEvent = Pick<
  ApiResponse<'GET /events'>['items'][number],
  'id' | 'type' | 'actor' | 'case' | 'subjectId' | 'summary' | 'data'
>;
type Membership = Pick<Team, 'id' | 'members'>;

export interface Notice {
  id: string;
  title: string;
  body: string;
  href: string;
}

const titles = new Map<string, string>([
  ['escalation.created', 'New escalation'],
  ['escalation.released', 'Back in the queue'],
  ['escalation.transferred', 'Transferred to you'],
  ['escalation.customer_wrote', 'A customer wrote to you'],
  ['escalation.woken', 'An escalation woke up'],
  ['escalation.reopened', 'An escalation reopened'],
  ['escalation.climbed', 'An escalation is overdue'],
] satisfies [EventName, string][]);

export const noticedTypes = [...titles.keys()];

export const ALARM_RAISED: EventName = 'drift.alarm_raised';

const holdTitles = new Map<string, string>([
  ['hold.opened', 'A hold needs you'],
  ['hold.passed', 'A hold was passed to you'],
  ['hold.climbed', 'An overdue hold is now yours'],
] satisfies [EventName, string][]);

export const holdTypes = [...holdTitles.keys()];

const MOST_AT_ONCE = 3;

const place = z.object({ holderId: z.string().nullish(), teamId: z.string().nullish() });
const climb = z.object({ to: z.object({ id: z.string() }).nullable() });

/** What to tell one supervisor of these events. A burst makes a single notice. */
export function toNotices(events: FeedEvent[], personId: string, teams: Membership[]): Notice[] {
  const notices = events
    .filter((event) => event.actor.id !== personId && concerns(event, personId, teams))
    .map((event) => toNotice(event, titles, '/escalations'));
  return asOneIfMany(notices, 'changes in your queue', '/escalations');
}

/** What to tell a QA lead of these alarms. */
export function toAlarmNotices(alarms: FeedEvent[]): Notice[] {
  const notices = alarms.map(({ id, summary: body, subjectId }) => ({
    id,
    title: 'Drift alarm',
    body,
    href: alarmHref(subjectId),
  }));
  return asOneIfMany(notices, 'drift alarms', '/accuracy/alarms');
}

/** What to tell an owner of these events: the holds that name them. */
export function toHoldNotices(events: FeedEvent[], me: Pick<Me, 'id' | 'email'>): Notice[] {
  const notices = events
    .filter(({ actor, data }) => actor.id !== me.id && data?.owner === me.email)
    .map((event) => toNotice(event, holdTitles, '/holds'));
  return asOneIfMany(notices, 'holds need you', '/holds');
}

function toNotice(event: FeedEvent, byType: Map<string, string>, queue: string): Notice {
  return {
    id: event.id,
    title: byType.get(event.type) ?? event.type,
    body: `${event.case}: ${event.summary}`,
    href: `${queue}/${event.subjectId}`,
  };
}

function asOneIfMany(notices: Notice[], what: string, href: string): Notice[] {
  const [first] = notices;
  if (!first || notices.length <= MOST_AT_ONCE) return notices;
  return [{ ...first, title: `${notices.length} ${what}`, body: `${first.body}, and more`, href }];
}

function concerns({ type, data }: FeedEvent, personId: string, teams: Membership[]): boolean {
  if (!data) return false;
  if (type === 'escalation.climbed') return (climb.parse(data).to?.id ?? personId) === personId;

  const { holderId, teamId } = place.parse(data);
  // A customer's message is news for the holder alone, and once only if it also ends a snooze.
  if (type === 'escalation.customer_wrote') return holderId === personId;
  if (holderId && data.cause === 'customer') return false;
  if (holderId) return holderId === personId;
  // Work for no team, or for one with nobody in it, is everyone's.
  const members = teams.find(({ id }) => id === teamId)?.members.filter(({ active }) => active);
  return !members?.length || members.some(({ id }) => id === personId);
}
