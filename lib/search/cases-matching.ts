import type { Context } from '@/lib/core/operation';
import type { Prisma } from '@/lib/db/client';
import { escapeLike } from '@/lib/db/escape-like';
import { catchUpSearch } from './catch-up';
import { toNeedles } from './search-text';

/** A filter for the escalated cases that mention something. It is a plain LIKE on one column. */
export async function casesMatching(ctx: Context, query: string): Promise<Prisma.CaseWhereInput> {
  await catchUpSearch(ctx);
  const patterns = toNeedles(query).map(escapeLike);
  return {
    searchTexts: { some: { OR: patterns.map((contains) => ({ text: { contains } })) } },
  };
}
