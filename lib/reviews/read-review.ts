import type { z } from 'zod';
import { notFound } from '@/lib/core/error';
import { type Context, operation } from '@/lib/core/operation';
import { can } from '@/lib/core/permissions';
import type { Row } from '@/lib/db/client';
import { idAndName } from '@/lib/db/selections';
import { readRules } from '@/lib/documents/document-types/read-rules';
import { viewDocument } from '@/lib/documents/document-view';
import { findSecondLooks } from '@/lib/documents/second-look';
import { viewDispute } from './double/view-dispute';
import { givenVerdicts, type review } from './schema';

export type ReviewRow = Row.Review & { holder: { id: string; name: string } | null };

export async function findReview({ db }: Context, id: string): Promise<ReviewRow> {
  const row = await db.review.findUnique({ where: { id }, include: { holder: idAndName } });
  if (!row) throw notFound('review', id);
  return row;
}

export async function viewReview(ctx: Context, id: string): Promise<z.input<typeof review>> {
  const row = await ctx.db.review.findUnique({
    where: { id },
    include: {
      holder: idAndName,
      askedBy: idAndName,
      skips: { include: { person: idAndName }, orderBy: { skippedAt: 'asc' } },
    },
  });
  if (!row) throw notFound('review', id);

  const { question: text, askedBy: by, askedAt: at } = row;
  const followUp = row.kind === 'follow_up';
  // What was said in a document's earlier reviews would sway whoever holds its second.
  const isHidden = row.status !== 'pending' && (await findSecondLooks(ctx)).has(row.documentId);
  // Whoever takes over a review that was undone judges for themselves.
  const isShared = !isHidden && (followUp || at !== null || row.suggestedById === ctx.actor.id);
  const secondLook = row.kind === 'second' && row.submittedAt === null;
  const document = await viewDocument(ctx, row.documentId, { secondLook });
  const rules = document.reasons && (await readRules(ctx, row.documentType));
  const isToSettle =
    row.kind === 'settlement' && row.status === 'pending' && can(ctx.actor, 'reviews.settle');
  return {
    id,
    version: row.version,
    status: row.status,
    sample: followUp || row.kind === 'settlement' || row.sampleOrder !== null,
    followUp,
    holder: row.holder,
    leaseExpiresAt: row.leaseExpiresAt,
    suggested: isShared ? givenVerdicts.parse(row.suggested ?? []) : [],
    suggestedType: isShared ? row.correctedType : null,
    question: !isHidden && text && by && at ? { text, by, at } : null,
    skips: isHidden ? [] : row.skips.map(({ person, reason }) => ({ by: person, why: reason })),
    rules,
    document,
    ...(isToSettle && rules && (await viewDispute(ctx, row.documentId, document, rules))),
  };
}

export const readReview = operation('reviews.work', (ctx, { id }: { id: string }) =>
  viewReview(ctx, id),
);
