import type { z } from 'zod';
import { notFound } from '@/lib/core/error';
import { groupBy } from '@/lib/core/group-by';
import { extraMembers, storedJson } from '@/lib/core/json';
import { type Context, operation } from '@/lib/core/operation';
import type { Prisma, Row } from '@/lib/db/client';
import {
  type citation,
  type ClaimView,
  type ExcerptCheck,
  type NewClaim,
  newClaim,
  sourceMembers,
} from './claim-schema';
import { toDecimal } from './rules/compare';
import { bestFirst } from './rules/grades';
import { spanOf } from './rules/period';
import { quantityOf } from './rules/units';

export type CitationRow = Omit<Row.Citation, 'sourceText'>;
export type CitationView = z.input<typeof citation>;

/** What a citation's `sent` holds. The source's text has a column of its own. */
export interface Sent {
  claim: NewClaim;
  hasText: boolean;
}

export const withoutText = { omit: { sourceText: true } } as const;

export async function findClaims(
  ctx: Context,
  claim: Prisma.ClaimWhereInput,
): Promise<ClaimView[]> {
  return toClaims(await ctx.db.citation.findMany({ where: { claim }, ...withoutText }));
}

/** In the order of their first arrival. */
export function toClaims(rows: CitationRow[]): ClaimView[] {
  const inOrder = rows.toSorted((a, b) => a.position - b.position);
  return groupBy(inOrder, ({ claimId }) => claimId).map(([first, ...later]) => {
    const { topic, kind } = storedJson<Sent>(first.sent).claim;
    const earliest = toCitation(first);
    const sources = [earliest, ...later.map(toCitation)].sort(bestFirst);
    const [leading = earliest] = sources;
    const isNumber = toDecimal(quantityOf(earliest).value ?? '') !== null;
    return {
      ...leading,
      id: first.claimId,
      topic,
      kind: kind ?? (isNumber ? 'figure' : 'technical'),
      source: leading,
      sources,
      covers: spanOf({ period: leading.period, source: leading }),
    };
  });
}

export const readCitation = operation('cases.read', async ({ db }, { id }: { id: string }) => {
  const row = await db.citation.findUnique({ where: { id } });
  if (!row) throw notFound('citation', id);
  return { ...toCitation(row), text: row.sourceText };
});

function toCitation(row: CitationRow): CitationView {
  const { claim, hasText } = storedJson<Sent>(row.sent);
  const { statement, value, unit, grade, period, domain, source } = claim;
  const { name, url, excerpt, publishedAt, collectedAt, method } = source;
  const ofSource = extraMembers(sourceMembers, source);
  return {
    id: row.id,
    name,
    url,
    excerpt,
    publishedAt,
    collectedAt,
    method,
    statement,
    value,
    unit,
    grade,
    period,
    domain,
    author: { kind: row.authorKind, name: row.authorName },
    hasText,
    excerptCheck: row.check ? storedJson<ExcerptCheck>(row.check) : null,
    extra: {
      ...extraMembers(newClaim, claim),
      ...(Object.keys(ofSource).length > 0 && { source: ofSource }),
    },
    recordedAt: row.createdAt,
  };
}
