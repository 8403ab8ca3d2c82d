import type { z } from 'zod';
import { notFound } from '@/lib/core/error';
import { type Context, operation } from '@/lib/core/operation';
import type { Row } from '@/lib/db/client';
import { viewDocument } from '@/lib/documents/document-view';
import type { review } from './schema';

export type ReviewRow = Row.Review & { holder: { id: string; name: string } | null };

export async function findReview({ db }: Context, id: string): Promise<ReviewRow> {
  const row = await db.review.findUnique({
    where: { id },
    include: { holder: { select: { id: true, name: true } } },
  });
  if (!row) throw notFound('review', id);
  return row;
}

export async function viewReview(ctx: Context, id: string): Promise<z.input<typeof review>> {
  const { version, status, holder, leaseExpiresAt, ...row } = await findReview(ctx, id);
  const document = await viewDocument(ctx, row.documentId);
  const sample = row.sampleOrder !== null;
  return { id, version, status, sample, holder, leaseExpiresAt, document };
}

export const readReview = operation('reviews.work', (ctx, { id }: { id: string }) =>
  viewReview(ctx, id),
);
