import { createHash } from 'node:crypto';
import { type Context, operation } from '@/lib/core/operation';
import { can } from '@/lib/core/permissions';
import { eventNames } from '@/lib/events/catalogue';
import { headSequence } from '@/lib/events/log-watcher';
import { queryEvents, readableTypes, visibleEvents } from '@/lib/events/query-events';
import type { EventView, LogFilters } from '@/lib/events/schema';
import { signingKey } from '@/lib/records/receipt-key';
import { type Table, writeCsv } from '@/lib/results/exports/formats';
import type { CsvOptions } from '@/lib/results/exports/schema';
import { readEntries } from './read-entries';
import { LOG_FORMAT, type LogHeader, signedText } from './schema';

/** A filter leaves gaps that the chain cannot bridge, so the file is also signed as a whole. */
export const exportLog = operation('log.export', async (ctx, filters: LogFilters) => {
  const key = await signingKey(ctx);
  const head = await headSequence(ctx.db);
  const header = await describeExport(ctx, filters, head);
  const pages = readEntries(ctx.db, head, header.whole ? {} : await visibleEvents(ctx, filters));

  const digest = createHash('sha256');
  function toLine(value: object): string {
    const line = JSON.stringify(value);
    digest.update(line);
    return `${line}\n`;
  }
  async function* lines(): AsyncGenerator<string> {
    yield toLine(header);
    let events = 0;
    for await (const page of pages) {
      events += page.length;
      yield page.map(toLine).join('');
    }
    const signature = key.sign(signedText(digest.digest('hex')));
    yield `${JSON.stringify({ end: { events, signature } })}\n`;
  }
  return lines();
});

async function describeExport(
  { db, actor, now }: Context,
  filters: LogFilters,
  head: bigint,
): Promise<LogHeader> {
  const given = Object.entries(filters).filter(([, value]) => value !== undefined);
  const seesAll = readableTypes(actor).length === eventNames.length && !can(actor, 'reviews.work');
  return {
    format: LOG_FORMAT,
    exportedAt: now.toISOString(),
    exportedBy: actor.name,
    filters: Object.fromEntries(
      given.map(([name, value]) => [name, value instanceof Date ? value.toISOString() : value]),
    ),
    whole: seesAll && given.length === 0,
    head: Number(head),
    keys: (await db.receiptKey.findMany()).map(({ publicKey }) => publicKey),
  };
}

const table: Table<EventView> = {
  header: ['sequence', 'at', 'type', 'actor', 'actorKind', 'case', 'subjectId', 'summary', 'hash'],
  rowsOf: ({ sequence, at, type, actor, case: key, subjectId, summary, hash }) => [
    [sequence, at, type, actor.name, actor.kind, key, subjectId, summary, hash],
  ],
};

/** For reading. It holds too little to be verified. */
export const exportLogCsv = operation('log.export', async (ctx, query: LogFilters & CsvOptions) => {
  const head = await headSequence(ctx.db);
  async function* pages(): AsyncGenerator<EventView[]> {
    for (let after = 0; ;) {
      const page = await queryEvents(
        ctx,
        { ...query, limit: 100 },
        { gt: after, lte: head },
        'asc',
      );
      const last = page.at(-1);
      if (!last) return;
      yield page;
      after = last.sequence;
    }
  }
  return writeCsv(table, pages(), query);
});
