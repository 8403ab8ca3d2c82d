import { listSome } from '@/lib/core/words';
import { topicWords } from '@/lib/notifications/words';
import type { Channel, Subscription } from '@/lib/subscriptions/schema';

/** Deliveries write no events, so their screens look for themselves. */
export const LOOK_EVERY = 2000;

export const channelWords: Record<Channel, { label: string; example: string }> = {
  webhook: { label: 'Webhook', example: 'Such as https://agent.example.com/holdpoint.' },
  slack: { label: 'Slack', example: 'An incoming webhook: https://hooks.slack.com/services/….' },
  email: {
    label: 'Email',
    example: 'smtp://HOST:587, or smtps://HOST:465 for TLS from the start.',
  },
};

export function whatItGets({ channel, eventTypes, topics, person }: Subscription): string {
  if (channel === 'webhook') return listSome(eventTypes, 8);
  if (channel === 'email') return 'What each person chooses';
  if (person) return `What ${person.name} chooses`;
  return topics.map((topic) => topicWords[topic].label).join(', ') || 'Nothing';
}

export function asSentence(result: string): string {
  return `${result.charAt(0).toUpperCase()}${result.slice(1)}.`;
}
