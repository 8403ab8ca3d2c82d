import { z } from 'zod';
import type { EventName } from '@/lib/events/catalogue';
import type { EventView } from '@/lib/events/schema';
import type { Topic } from './words';

export type Audience =
  | { kind: 'person'; id: string }
  | { kind: 'emails'; emails: string[] }
  | { kind: 'team'; id: string | null }
  | { kind: 'judges'; domains: string[] }
  | { kind: 'qa_leads' };

/** Work that someone should hear of. */
export interface News {
  topic: Topic;
  title: string;
  /** The page on which it is done. */
  path: string;
  audience: Audience;
}

export type NewsEvent = Pick<EventView, 'type' | 'subjectId' | 'actor' | 'data'>;

type Reader = (event: NewsEvent) => News | null;

const place = z.object({ holderId: z.string().nullish(), teamId: z.string().nullish() });
const climb = z.object({ to: z.object({ id: z.string() }).nullable() });
const proposal = z.object({ escalationId: z.string() });
const hold = z.object({ owner: z.string().nullable() });
const conflict = z.object({ domains: z.array(z.string()) });
const notice = z.object({ recipients: z.array(z.string()) });

/** Work for no team, or for one with nobody in it, is everyone's. */
export function teamOrEveryone<Person>(team: Person[], everyone: Person[]): Person[] {
  return team.length > 0 ? team : everyone;
}

const everySupervisor: Audience = { kind: 'team', id: null };

function escalation(titleInQueue: string): Reader {
  return ({ subjectId, actor, data }) => {
    const { holderId, teamId = null } = place.parse(data);
    const path = `/escalations/${subjectId}`;
    if (!holderId)
      return { topic: 'new', title: titleInQueue, path, audience: { kind: 'team', id: teamId } };
    if (holderId === actor.id) return null;
    return {
      topic: 'assigned',
      title: 'Escalation assigned',
      path,
      audience: { kind: 'person', id: holderId },
    };
  };
}

const overdueEscalation: Reader = ({ subjectId, data }) => {
  const { to } = climb.parse(data);
  const audience: Audience = to ? { kind: 'person', id: to.id } : everySupervisor;
  return {
    topic: 'overdue',
    title: 'Escalation overdue',
    path: `/escalations/${subjectId}`,
    audience,
  };
};

const secondApproval: Reader = ({ data }) => ({
  topic: 'new',
  title: 'Second approval needed',
  path: `/escalations/${proposal.parse(data).escalationId}`,
  audience: everySupervisor,
});

function forOwner(topic: Topic, title: string): Reader {
  return ({ subjectId, data }) => {
    const { owner } = hold.parse(data);
    return {
      topic,
      title,
      path: `/holds/${subjectId}`,
      audience: { kind: 'emails', emails: owner ? [owner] : [] },
    };
  };
}

const forJudges: Reader = ({ subjectId, data }) => ({
  topic: 'new',
  title: 'Conflict to rule on',
  path: `/conflicts/${subjectId}`,
  audience: { kind: 'judges', domains: conflict.parse(data).domains },
});

const forRecipients: Reader = ({ data }) => ({
  topic: 'new',
  title: 'New notice',
  path: '/notices',
  audience: { kind: 'emails', emails: notice.parse(data).recipients },
});

function forQaLeads(title: string, pathOf: (subjectId: string) => string): Reader {
  return ({ subjectId }) => ({
    topic: 'new',
    title,
    path: pathOf(subjectId),
    audience: { kind: 'qa_leads' },
  });
}

/** Documents to review are no news: they arrive by the thousand, in a queue that people sit at. */
const readers = new Map<string, Reader>([
  ['escalation.created', escalation('New escalation')],
  ['escalation.released', escalation('Escalation back in the queue')],
  ['escalation.transferred', escalation('Escalation for a team')],
  ['escalation.woken', escalation('Escalation back in the queue')],
  ['escalation.reopened', escalation('Escalation reopened')],
  ['escalation.climbed', overdueEscalation],
  ['proposal.first_approval_given', secondApproval],
  ['hold.opened', forOwner('new', 'New hold')],
  ['hold.passed', forOwner('assigned', 'Hold assigned')],
  ['hold.climbed', forOwner('overdue', 'Hold overdue')],
  ['hold.overdue', forOwner('overdue', 'Hold overdue')],
  ['conflict.opened', forJudges],
  ['conflict.reopened', forJudges],
  ['notice.raised', forRecipients],
  ['review.referred', forQaLeads('Question from a reviewer', () => '/reviews?queue=opinion')],
  ['review.disputed', forQaLeads('Reviewers disagree', () => '/reviews?queue=dispute')],
  ['drift.alarm_raised', forQaLeads('Drift alarm', (id) => `/accuracy/alarms/${id}`)],
] satisfies [EventName, Reader][]);

export const newsTypes = [...readers.keys()];

export function newsOf(event: NewsEvent): News | null {
  return event.data && (readers.get(event.type)?.(event) ?? null);
}
