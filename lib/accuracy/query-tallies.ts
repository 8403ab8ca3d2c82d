import type { Context } from '@/lib/core/operation';
import { DAY, later } from '@/lib/core/time';
import { Prisma } from '@/lib/db/client';
import { isCounted } from '@/lib/documents/labels/counted';
import { EVERY_BIN, rollupColumns, sampleOf, tallies } from '@/lib/documents/labels/label-sql';
import { SAMPLE_DAYS, sampleCutoff, utcDay, windowStart } from '@/lib/documents/periods';
import type { Arrivals, Labels, Subject } from './estimate';
import type { Basis } from './schema';

const { sql } = Prisma;

export interface Slice {
  /** Without it, every segment. */
  segments?: string[];
  /** Splits labels by bin of confidence, and leaves out those that have none. */
  byBin?: boolean;
  /** Splits rows into periods of so many days, numbered back from 0 for the one that ends today. */
  periodDays?: number;
}

export function queryLabels(
  { db, now }: Context,
  basis: Basis,
  subject: Subject,
  slice: Slice = {},
): Promise<Labels[]> {
  const rows =
    basis === 'production' ? sampleRows(subject, now) : stored(basis, subject, sql`TRUE`);
  return db.$queryRaw<Labels[]>`
    SELECT segment, bin, ${periodOf(slice, now)} AS period, ${recentDay(now)} AS day, accepted,
      ${isCounted(subject.documentType, sql`aged`, now)} AS counted,
      state <> 'open' AS reviewed, state = 'disputed' AS disputed,
      state = 'open' AND aged AS overdue, "right", wrong, unknown,
      sum(documents)::int AS documents, sum("weightSum") AS "weightSum",
      sum("weightSquares") AS "weightSquares", max("weightMax") AS "weightMax",
      sum("confidenceSum") AS "confidenceSum",
      sum(missed)::int AS missed, sum(invented)::int AS invented
    FROM (${rows}) AS tally
    WHERE ${slice.byBin ? sql`bin > ${EVERY_BIN}` : sql`bin = ${EVERY_BIN}`} AND ${inSlice(slice)}
    GROUP BY 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12
    ORDER BY 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12`;
}

/** Rollups go by day, so these reach back to the start of the window's first day. */
export function queryArrivals(
  { db, now }: Context,
  subject: Subject,
  slice: Slice = {},
): Promise<Arrivals[]> {
  return db.$queryRaw<Arrivals[]>`
    SELECT segment, ${periodOf(slice, now)} AS period, ${recentDay(now)} AS day,
      route = 'accepted' AS accepted, sum(documents)::int AS documents, max(heaviest) AS heaviest
    FROM "ArrivalRollup"
    WHERE "documentType" = ${subject.documentType} AND extractor = ${subject.extractor}
      AND day >= ${utcDay(windowStart(now))}::date AND ${inSlice(slice)}
    GROUP BY 1, 2, 3, 4`;
}

/**
 * Two days cannot come whole from the rollups: the window opens within one, and samples grow too
 * old for their queue within the other. Only the samples to which that matters are read themselves.
 */
function sampleRows(subject: Subject, now: Date): Prisma.Sql {
  const [start, cutoff] = [windowStart(now), sampleCutoff(now)];
  const [firstDay, cutoffDay] = [dayOf(start), dayOf(cutoff)];
  const arrived = (after: Date, until: Date): Prisma.Sql =>
    sql`${sampleOf(subject)} AND s."receivedAt" > ${after} AND s."receivedAt" <= ${until}`;
  const unsettled = sql`(s."turnAt" IS NULL OR s."labelledAt" IS NULL)`;
  const read = (aged: boolean, where: Prisma.Sql): Prisma.Sql =>
    sql`SELECT *, ${aged}::boolean FROM (${tallies(where)}) AS edge`;

  return sql`
    ${stored('production', subject, sql`day < ${cutoffDay.date}::date`)}
      AND day > ${firstDay.date}::date
      AND (day <> ${cutoffDay.date}::date OR ("hadTurn" AND state <> 'open'))
    UNION ALL ${read(true, arrived(start, firstDay.last))}
    UNION ALL ${read(true, sql`${arrived(cutoffDay.before, cutoff)} AND ${unsettled}`)}
    UNION ALL ${read(false, sql`${arrived(cutoff, cutoffDay.last)} AND ${unsettled}`)}`;
}

function stored(basis: Basis, { documentType, extractor }: Subject, aged: Prisma.Sql): Prisma.Sql {
  return sql`
    SELECT ${rollupColumns}, ${aged} AS aged FROM "LabelRollup"
    WHERE basis = ${basis}::"Basis" AND "documentType" = ${documentType}
      AND extractor = ${extractor}`;
}

/** Its date, the millisecond before it, and its last. */
function dayOf(time: Date): { date: string; before: Date; last: Date } {
  const date = utcDay(time);
  const before = later(new Date(date), -1);
  return { date, before, last: later(before, DAY) };
}

function inSlice({ segments }: Slice): Prisma.Sql {
  return segments ? sql`segment = ANY(${segments}::text[])` : sql`TRUE`;
}

function periodOf({ periodDays }: Slice, now: Date): Prisma.Sql {
  return periodDays ? sql`greatest(0, ${utcDay(now)}::date - day) / ${periodDays}::int` : sql`0`;
}

function recentDay(now: Date): Prisma.Sql {
  return sql`least(${utcDay(now)}::date - day, ${SAMPLE_DAYS + 1}::int)`;
}
