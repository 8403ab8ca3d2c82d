import type { z } from 'zod';
import type { Permission } from '@/lib/core/permissions';

export interface EventType<Data extends z.ZodObject = z.ZodObject> {
  /** Who sees it in the feed and on the Activity page. */
  readers: Permission;
  /** Who does not, whatever other roles they have. */
  keptFrom?: Permission;
  data: Data;
  /** What the actor did, to follow their name: "claimed the escalation". */
  describe(data: z.output<Data>): string;
}

export function eventType<Data extends z.ZodObject>(type: EventType<Data>): EventType<Data> {
  return type;
}
