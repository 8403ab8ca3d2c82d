import { storedJson } from '@/lib/core/json';
import { operation } from '@/lib/core/operation';
import { keyset } from '@/lib/core/paging';
import type { CheckpointQuery } from './schema';

/** A case that nobody has mentioned has none, so a first start reads like any other. */
export const listCheckpoints = operation(
  'cases.read',
  async ({ db }, query: CheckpointQuery & { key: string }) => {
    const { key, agent, kind, name } = query;
    const isBare = query.omit === 'content';
    const { toPage, where, ...window } = keyset('createdAt', 'asc', query);
    const page = toPage(
      await db.checkpoint.findMany({
        ...window,
        where: { ...where, case: { key: key.trim() }, agent, kind, name },
        omit: { content: isBare },
      }),
    );
    const items = page.items.map((row) => ({
      ...row,
      content: row.content ? storedJson(row.content) : null,
    }));
    return { ...page, items };
  },
);
