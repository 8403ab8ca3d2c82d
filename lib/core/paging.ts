import { z } from 'zod';
import { limits } from './limits';
import { isStorable } from './validate';

export interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
}

/** A place in a list that is ordered by a time and then by id. It stays put when rows move. */
export interface Position {
  at: Date;
  id: string;
}

export const pageLimit = z.coerce.number<number>().int().min(1).max(limits.pageSize).default(50);

const cursor = z.string().transform((text, check): Position => {
  const [, time, id] = /^(\d{1,14}) (.+)$/s.exec(Buffer.from(text, 'base64url').toString()) ?? [];
  if (time && id && isStorable(id)) return { at: new Date(Number(time)), id };

  check.addIssue({ code: 'custom', message: 'Pass the nextCursor of an earlier page.' });
  return z.NEVER;
});

export function toCursor({ at, id }: Position): string {
  return Buffer.from(`${at.getTime()} ${id}`).toString('base64url');
}

export const pageQuery = z.object({
  limit: pageLimit,
  cursor: cursor.optional().describe('The nextCursor of the page before.'),
});
export type PageQuery = z.output<typeof pageQuery>;

export function pageOf<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; nextCursor: z.ZodNullable<z.ZodString> }> {
  return z.object({ items: z.array(item), nextCursor: z.string().nullable() });
}

type Direction = 'asc' | 'desc';

export interface Keyset<Field extends string> {
  /** To combine with the list's own filter. */
  where: { OR?: object[] };
  orderBy: Partial<Record<Field | 'id', Direction>>[];
  take: number;
  toPage<Row extends Record<Field, Date | null> & { id: string }>(rows: Row[]): Page<Row>;
}

/** The parts of a Prisma query that reads one page in the order of a time column. */
export function keyset<Field extends string>(
  field: Field,
  direction: Direction,
  { limit, cursor }: PageQuery,
): Keyset<Field> {
  const past = direction === 'asc' ? 'gt' : 'lt';
  const byField: Partial<Record<string, Direction>> = { [field]: direction };
  const byId: Partial<Record<string, Direction>> = { id: direction };
  return {
    where: cursor
      ? {
          // The outer bound lets an index start at the cursor.
          OR: [
            {
              [field]: { [`${past}e`]: cursor.at },
              OR: [{ [field]: { [past]: cursor.at } }, { id: { [past]: cursor.id } }],
            },
          ],
        }
      : {},
    orderBy: [byField, byId],
    take: limit + 1,
    toPage(rows) {
      const items = rows.slice(0, limit);
      const last = rows.length > limit ? items.at(-1) : undefined;
      const at = last?.[field];
      return { items, nextCursor: last && at ? toCursor({ at, id: last.id }) : null };
    },
  };
}

interface NameKeyset {
  where: { name?: { gt: string } };
  orderBy: { name: 'asc' };
  take: number;
  toPage<Row extends { name: string }>(rows: Row[]): Page<Row>;
}

/** Like `keyset`, for rows that go by a unique name. */
export function keysetByName({ limit, cursor }: PageQuery): NameKeyset {
  return {
    where: cursor ? { name: { gt: cursor.id } } : {},
    orderBy: { name: 'asc' },
    take: limit + 1,
    toPage(rows) {
      const items = rows.slice(0, limit);
      const last = rows.length > limit ? items.at(-1) : undefined;
      return { items, nextCursor: last ? toCursor({ at: new Date(0), id: last.name }) : null };
    },
  };
}

export interface RankedKeyset<Field extends string> extends Omit<
  Keyset<Field>,
  'orderBy' | 'toPage'
> {
  orderBy: Partial<Record<Field | 'id' | 'priority', Direction>>[];
  toPage<Row extends Record<Field, Date | null> & { id: string; priority: number }>(
    rows: Row[],
  ): Page<Row>;
}

/**
 * Like `keyset`, for the highest `priority` first and then the earliest time. The cursor has the
 * priority after the id, and one without it stands at 0.
 */
export function keysetByPriority<Field extends string>(
  field: Field,
  { limit, cursor }: PageQuery,
): RankedKeyset<Field> {
  const [, id = '', rank = '0'] = /^(.*?)(?: (-?\d))?$/s.exec(cursor?.id ?? '') ?? [];
  const priority = Number(rank);
  const byTime = keyset(field, 'asc', { limit, cursor: cursor && { ...cursor, id } });
  const byPriority: Partial<Record<string, Direction>> = { priority: 'desc' };

  return {
    where: cursor ? { OR: [{ priority: { lt: priority } }, { priority, ...byTime.where }] } : {},
    orderBy: [byPriority, ...byTime.orderBy],
    take: byTime.take,
    toPage(rows) {
      const { items, nextCursor } = byTime.toPage(rows);
      const last = nextCursor ? items.at(-1) : undefined;
      const at = last?.[field];
      return {
        items,
        nextCursor: last && at ? toCursor({ at, id: `${last.id} ${last.priority}` }) : null,
      };
    },
  };
}
