import type { z } from 'zod';
import { type Context, operation } from '@/lib/core/operation';
import { keyset } from '@/lib/core/paging';
import { HOUR, later } from '@/lib/core/time';
import { Prisma } from '@/lib/db/client';
import { type AlarmRow, findAlarm } from './alarm-view';
import { type Alarm, MOST_COUNTED, type Since } from './schema';
import type { uncheckedDocument, UncheckedQuery } from './schema';

// Conditions are on a row `d` of Document.

const { sql } = Prisma;

/** An arrival is dated before it waits for its type's lock, so it can predate its threshold. */
const LONGEST_WAIT = HOUR;

/** Naming a sample that is still accepted would give away its route before its review. */
export const isNoSample = sql`NOT EXISTS (SELECT FROM "Sample" WHERE "documentId" = d.id)`;

/** What the threshold let through and nobody has checked. An index holds just the accepted. */
export function isUnchecked(alarm: AlarmRow, since: Since): Prisma.Sql {
  const { id, documentType, extractor, segment, activatedAt } = alarm.threshold;
  const passed = sql`EXISTS (
    SELECT FROM "Field" WHERE "documentId" = d.id AND "thresholdId" = ${id})`;
  // Where the extractor has begun to leave the field out, those without it are the ones in doubt.
  const leftOut = sql`d."receivedAt" >= ${activatedAt} AND NOT EXISTS (
    SELECT FROM "Field" WHERE "documentId" = d.id AND segment = ${segment})`;

  return sql`d.status = 'accepted' AND d."erasedAt" IS NULL AND d."documentType" = ${documentType}
    AND d.extractor = ${extractor}
    AND d."receivedAt" BETWEEN ${startOf(alarm, since)} AND ${alarm.lastAcceptedAt}
    AND ${alarm.omissions > 0 ? sql`(${passed} OR (${leftOut}))` : passed}`;
}

function startOf({ likelyChangeAt, threshold: { activatedAt } }: AlarmRow, since: Since): Date {
  const isNarrower = since === 'change' && likelyChangeAt > activatedAt;
  return isNarrower ? likelyChangeAt : later(activatedAt, -LONGEST_WAIT);
}

export async function countUnchecked(
  { db }: Context,
  alarm: AlarmRow,
  since: Since,
): Promise<Alarm['unchecked']> {
  const { documentType, extractor, activatedAt } = alarm.threshold;
  const [{ documents }] = await db.$queryRaw<[{ documents: number }]>`
    SELECT count(*)::int AS documents FROM (
      SELECT FROM "Document" d WHERE ${isUnchecked(alarm, since)} AND ${isNoSample}
      ORDER BY d."receivedAt" DESC LIMIT ${MOST_COUNTED + 1}) AS counted`;
  const samples = await db.sample.count({
    where: {
      documentType,
      extractor,
      labelledAt: null,
      receivedAt: {
        gte: since === 'change' ? alarm.likelyChangeAt : activatedAt,
        lte: alarm.raisedAt,
      },
    },
    take: MOST_COUNTED,
  });
  return { documents: Math.min(documents, MOST_COUNTED), more: documents > MOST_COUNTED, samples };
}

type Listed = z.input<typeof uncheckedDocument> & { key: string };

export const listUnchecked = operation(
  'alarms.read',
  async (ctx, { id, since, ...query }: UncheckedQuery & { id: string }) => {
    const alarm = await findAlarm(ctx, id);
    const { toPage, take } = keyset('receivedAt', 'desc', query);
    const { cursor } = query;
    const isPastCursor = cursor
      ? sql`(d."receivedAt", d.id) < (${cursor.at}, ${cursor.id})`
      : sql`TRUE`;

    const rows = await ctx.db.$queryRaw<Listed[]>`
      SELECT d.id, d.key, d."receivedAt", f.value, f.confidence
      FROM (
        SELECT id, key, "receivedAt" FROM "Document" d
        WHERE ${isUnchecked(alarm, since)} AND ${isNoSample} AND ${isPastCursor}
        ORDER BY d."receivedAt" DESC, d.id DESC LIMIT ${take}
      ) d LEFT JOIN LATERAL (
        SELECT value, confidence FROM "Field" WHERE "documentId" = d.id AND "thresholdId" = ${id}
        ORDER BY confidence, position LIMIT 1
      ) f ON TRUE
      ORDER BY d."receivedAt" DESC, d.id DESC`;
    const page = toPage(rows);
    return { ...page, items: page.items.map((row) => ({ ...row, id: row.key })) };
  },
);
