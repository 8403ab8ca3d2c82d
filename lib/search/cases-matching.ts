import type { Context } from '@/lib/core/operation';
import { Prisma } from '@/lib/db/client';
import { escapeLike } from '@/lib/db/escape-like';
import { catchUpSearch } from './catch-up';
import { toNeedles } from './search-text';

const FEW = 500;

/**
 * A filter for the escalated cases that mention something. A few are found first, by the trigram
 * index, since the planner cannot tell a rare text and may walk the whole list. Many are soon met.
 */
export async function casesMatching(ctx: Context, query: string): Promise<Prisma.CaseWhereInput> {
  await catchUpSearch(ctx);
  const patterns = toNeedles(query).map(escapeLike);
  const matches = patterns.map((pattern) => Prisma.sql`text LIKE ${`%${pattern}%`}`);
  const found = await ctx.db.$queryRaw<{ caseId: string }[]>`
    WITH found AS MATERIALIZED (
      SELECT "caseId" FROM "SearchText" WHERE ${Prisma.join([...matches, Prisma.sql`FALSE`], ' OR ')})
    SELECT * FROM found LIMIT ${FEW + 1}`;

  if (found.length <= FEW) return { id: { in: found.map(({ caseId }) => caseId) } };
  return { searchTexts: { some: { OR: patterns.map((contains) => ({ text: { contains } })) } } };
}
