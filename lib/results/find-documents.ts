import type { Context } from '@/lib/core/operation';
import { Prisma } from '@/lib/db/client';
import { documentContains, findExactMatches } from './search-sql';

const { sql } = Prisma;

/** How many documents one statement looks through for text, so that none stalls the database. */
export const DOCUMENTS_A_SCAN = 5000;

/** A place in the list, which is newest first, with a search's exact matches before the others. */
export interface Place {
  receivedAt: Date;
  serial: bigint;
  isExact: boolean;
}

export interface Selection {
  /** On a row `d` of Document. */
  where: Prisma.Sql;
  search?: { q: string; exactIds: string[] };
}

export interface Step {
  ids: string[];
  /** Null at the end of the list. */
  next: Place | null;
}

interface Found extends Place {
  id: string;
}

export async function select(
  ctx: Context,
  where: Prisma.Sql,
  q?: string | null,
): Promise<Selection> {
  return q ? { where, search: { q, exactIds: await findExactMatches(ctx, q) } } : { where };
}

/** The next documents of a list. A search may find few or none in a step, and still go on. */
export async function takeStep(
  ctx: Context,
  { where, search }: Selection,
  after: Place | null,
  limit: number,
): Promise<Step> {
  const take = limit + 1;
  if (!search) return toStep(await find(ctx, sql`${where} AND ${past(after)}`, take), limit, null);

  const isExact = sql`d.id = ANY(${search.exactIds}::text[])`;
  const isAmongExact = after === null || after.isExact;
  const exact = isAmongExact
    ? await find(ctx, sql`${where} AND ${isExact} AND ${past(after)}`, take)
    : [];
  const found = exact.map((row) => ({ ...row, isExact: true }));
  if (found.length > limit) return toStep(found, limit, null);

  const rest = sql`${where} AND ${past(isAmongExact ? null : after)}`;
  const [edge, beyond] = await find(ctx, rest, 2, DOCUMENTS_A_SCAN - 1);
  const next = edge && beyond ? edge : null;
  const scanned = next ? sql`${rest} AND ${upTo(next)}` : rest;
  const others = await find(
    ctx,
    sql`${scanned} AND NOT ${isExact} AND ${documentContains(search.q)}`,
    take - found.length,
  );
  return toStep([...found, ...others], limit, next);
}

function toStep(found: Found[], limit: number, otherwise: Place | null): Step {
  const page = found.slice(0, limit);
  const last = found.length > limit ? page.at(-1) : undefined;
  return { ids: page.map(({ id }) => id), next: last ?? otherwise };
}

function past(place: Place | null): Prisma.Sql {
  if (!place) return sql`true`;
  return sql`(d."receivedAt", d.serial) < (${place.receivedAt}, ${place.serial})`;
}

function upTo({ receivedAt, serial }: Place): Prisma.Sql {
  return sql`(d."receivedAt", d.serial) >= (${receivedAt}, ${serial})`;
}

function find({ db }: Context, where: Prisma.Sql, take: number, skip = 0): Promise<Found[]> {
  return db.$queryRaw<Found[]>`
    SELECT d.id, d."receivedAt", d.serial, false AS "isExact" FROM "Document" d WHERE ${where}
    ORDER BY d."receivedAt" DESC, d.serial DESC LIMIT ${take} OFFSET ${skip}`;
}
