import { type Topic, topics } from '@/lib/notifications/words';
import type { Channel, Subscription, SubscriptionChange } from '@/lib/subscriptions/schema';

export interface Draft extends Record<
  'name' | 'url' | 'person' | 'from' | 'user' | 'password',
  string
> {
  channel: Channel;
  eventTypes: string[];
  topics: Topic[];
}

export function draftOf(saved?: Subscription): Draft {
  return {
    channel: saved?.channel ?? 'webhook',
    name: saved?.name ?? '',
    url: '',
    eventTypes: saved?.eventTypes ?? [
      'proposal',
      'escalation.resolved',
      'escalation.handed_back',
      'reply.created',
    ],
    person: saved?.person?.email ?? '',
    topics: saved && !saved.person ? saved.topics : [...topics],
    from: saved?.from ?? '',
    user: saved?.user ?? '',
    password: '',
  };
}

/** An address or a password that was left empty stays as it is stored. */
export function settingsOf(draft: Draft): SubscriptionChange {
  const { channel, eventTypes, topics } = draft;
  const typed = (name: 'name' | 'url' | 'from' | 'user' | 'person'): string | undefined =>
    draft[name].trim() || undefined;
  const ofChannel = {
    webhook: { eventTypes },
    slack: { person: typed('person') ?? null, topics },
    email: {
      from: typed('from'),
      user: typed('user') ?? null,
      password: draft.password || undefined,
    },
  };
  return { name: typed('name'), url: typed('url'), ...ofChannel[channel] };
}
