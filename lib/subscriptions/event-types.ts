import { z } from 'zod';
import type { JsonObject } from '@/lib/core/json';
import { operation } from '@/lib/core/operation';
import { catalogue, type EventName, eventNames } from '@/lib/events/catalogue';
import { isAskedFor } from '@/lib/events/query-events';

/** A test goes only to the subscription that it is for. */
const subscribable = eventNames.filter((name) => name !== 'subscription.tested');

/** The types that these names, or subjects such as "hold", stand for. */
export function typesMatching(asked: string[]): EventName[] {
  return subscribable.filter((name) => asked.some((each) => isAskedFor(name, each)));
}

export const listEventTypes = operation('desk.read', async () => ({
  items: subscribable.toSorted().map((type) => ({
    type,
    data: z.toJSONSchema(catalogue[type].data, { unrepresentable: 'any' }) as JsonObject,
  })),
}));
