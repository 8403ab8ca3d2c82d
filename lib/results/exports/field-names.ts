import { limits } from '@/lib/core/limits';
import type { Context } from '@/lib/core/operation';
import { inReadingOrder, layOutFields } from '@/lib/documents/line-items';
import { visibleFields } from '@/lib/documents/second-look';
import type { Selection } from '../find-documents';
import { readIds } from './read-pages';

/** The names of a list's fields, up to as many as one document may have, with line items last. */
export async function findFieldNames(ctx: Context, selection: Selection): Promise<string[]> {
  const names = new Set<string>();
  for await (const ids of readIds(ctx, selection)) {
    const fields = await ctx.db.$queryRaw<{ name: string }[]>`
      SELECT name FROM ${visibleFields(ctx)} WHERE "documentId" = ANY(${ids}::text[])
      GROUP BY name ORDER BY min(position), name LIMIT ${limits.fieldsPerDocument}`;
    for (const { name } of fields) names.add(name);
    if (names.size >= limits.fieldsPerDocument) break;
  }

  const blocks = layOutFields([...names].map((name) => ({ name })));
  return inReadingOrder([
    ...blocks.filter(({ kind }) => kind === 'list'),
    ...blocks.filter(({ kind }) => kind === 'table'),
  ])
    .slice(0, limits.fieldsPerDocument)
    .map(({ name }) => name);
}
