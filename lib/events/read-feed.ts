import { operation } from '@/lib/core/operation';
import { ANY_SUBJECT, headSequence } from './log-watcher';
import { queryEvents } from './query-events';
import type { FeedQuery } from './schema';
import { waitFor } from './wait-for';

/** The log from a cursor onwards, oldest first. */
export const readFeed = operation('desk.read', async (ctx, query: FeedQuery) => {
  let cursor = query.after === 'latest' ? await headSequence(ctx.db) : (query.after ?? 0n);

  const items = await waitFor(ctx, {
    subjectId: ANY_SUBJECT,
    seconds: query.wait,
    until: (items) => items.length > 0,
    async read() {
      // Reading the head first lets the cursor pass over events that this reader does not get.
      const head = await headSequence(ctx.db);
      const items = await queryEvents(ctx, query, { gt: cursor, lte: head }, 'asc');
      const lastOfFullPage = items[query.limit - 1];
      cursor = lastOfFullPage ? BigInt(lastOfFullPage.sequence) : head;
      return items;
    },
  });
  return { items, nextCursor: cursor.toString() };
});
