import { operation } from '@/lib/core/operation';
import { can } from '@/lib/core/permissions';
import { queryEvents, readableTypes } from './query-events';
import type { ActivityQuery } from './schema';

/** The log, newest first. */
export const listActivity = operation('desk.read', async (ctx, query: ActivityQuery) => {
  const oneMore = { ...query, limit: query.limit + 1 };
  const events = await queryEvents(ctx, oneMore, { lt: query.cursor }, 'desc');
  const items = events.slice(0, query.limit);
  return { items, nextCursor: events.length > items.length ? `${items.at(-1)?.sequence}` : null };
});

/** What the caller can filter the log by. Keys are listed only for those who oversee access. */
export const listActivityFilters = operation('desk.browse', async ({ db, actor }) => {
  const byName = { select: { id: true, name: true }, orderBy: { name: 'asc' } } as const;
  const people = await db.person.findMany(byName);
  const keys = can(actor, 'access.read') ? await db.apiKey.findMany(byName) : [];
  return {
    types: readableTypes(actor),
    actors: [
      ...people.map((person) => ({ kind: 'person' as const, ...person })),
      ...keys.map((key) => ({ kind: 'key' as const, ...key })),
    ],
  };
});
