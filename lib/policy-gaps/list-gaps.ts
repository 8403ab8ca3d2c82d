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

export const countGaps = operation('gaps.read', async ({ db }): Promise<GapCounts> => ({
  uncovered: await db.escalation.count({ where: { ...isGap, ...hasCoverage(false) } }),
  covered: await db.gapCoverage.count(),
  tags: await db.$queryRaw<GapCounts['tags']>`
    SELECT tag, count(*)::int AS uncovered
    FROM "Escalation" e, unnest(e.tags) AS tag
    WHERE e.id IN (SELECT "escalationId" FROM "Handoff" WHERE trigger = 'policy_gap')
      AND NOT EXISTS (SELECT 1 FROM "GapCoverage" c WHERE c."escalationId" = e.id)
    GROUP BY tag ORDER BY uncovered DESC, tag LIMIT 20`,
}));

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
