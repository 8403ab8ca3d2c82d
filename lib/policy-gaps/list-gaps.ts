import { operation } from '@/lib/core/operation';
import { keyset } from '@/lib/core/paging';
import type { Prisma } from '@/lib/db/client';
import { escapeLike } from '@/lib/db/escape-like';
import { gapColumns, isGap, toGapView } from './gap-view';
import type { GapCounts, GapQuery } from './schema';

export const listGaps = operation('gaps.read', async ({ db }, query: GapQuery) => {
  const { covered, tag, q } = query;
  const { toPage, where, ...window } = keyset('createdAt', 'desc', query);
  const rows = await db.escalation.findMany({
    ...window,
    where: {
      AND: [
        where,
        isGap,
        covered === undefined ? {} : hasCoverage(covered),
        tag === undefined ? {} : { tags: { has: tag } },
        q === undefined ? {} : mentions(q),
      ],
    },
    select: gapColumns,
  });
  const page = toPage(rows);
  return { ...page, items: page.items.map(toGapView) };
});

/** It reads every gap that is not covered, so it does that only once. */
export const countGaps = operation('gaps.read', async ({ db }): Promise<GapCounts> => {
  const [counts] = await db.$queryRaw<[GapCounts]>`
    WITH gap AS MATERIALIZED (
      SELECT tags FROM "Escalation" e
      WHERE e.id IN (SELECT "escalationId" FROM "Handoff" WHERE trigger = 'policy_gap')
        AND NOT EXISTS (SELECT FROM "GapCoverage" WHERE "escalationId" = e.id)),
    top AS (
      SELECT tag, count(*) AS uncovered FROM gap, unnest(tags) AS tag
      GROUP BY tag ORDER BY uncovered DESC, tag LIMIT 20)
    SELECT (SELECT count(*)::int FROM gap) AS uncovered,
      (SELECT count(*)::int FROM "GapCoverage") AS covered,
      (SELECT coalesce(json_agg(top ORDER BY uncovered DESC, tag), '[]') FROM top) AS tags`;
  return counts;
});

function hasCoverage(covered: boolean): Prisma.EscalationWhereInput {
  return { gapCoverage: covered ? { isNot: null } : { is: null } };
}

/** It looks only at what the list shows, so that a search reveals nothing else. */
function mentions(words: string): Prisma.EscalationWhereInput {
  const found = { contains: escapeLike(words), mode: 'insensitive' } as const;
  return {
    OR: [
      { handoffs: { some: { trigger: 'policy_gap', OR: [{ title: found }, { summary: found }] } } },
      { answer: found, status: { in: ['resolved', 'handed_back'] } },
      { case: { key: found } },
      { gapCoverage: { reference: found } },
    ],
  };
}
