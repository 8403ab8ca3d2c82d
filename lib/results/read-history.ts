import { limits } from '@/lib/core/limits';
import { operation } from '@/lib/core/operation';
import { can } from '@/lib/core/permissions';
import { findDocument, isBlind } from '@/lib/documents/document-view';
import { findRecall } from '@/lib/documents/find-recall';
import type { HistoryQuery } from './history-schema';
import { replay } from './timeline';

const person = { select: { id: true, name: true } } as const;

export const readHistory = operation(
  'documents.read',
  async (ctx, input: HistoryQuery & { id: string }) => {
    const { db, actor } = ctx;
    const { id, key } = await findDocument(ctx, input.id, input.extractor);
    const past = await db.document.findUniqueOrThrow({
      where: { id },
      select: {
        extractor: true,
        documentType: true,
        receivedAt: true,
        sample: true,
        fields: { select: { name: true, value: true }, orderBy: { position: 'asc' } },
        reviews: {
          include: {
            holder: person,
            askedBy: person,
            verdicts: true,
            skips: { include: { person } },
          },
        },
      },
    });
    const recall = isBlind(ctx, past.sample) ? undefined : await findRecall(ctx, id);
    const others = await db.document.findMany({
      where: { key, id: { not: id } },
      select: { extractor: true, status: true, receivedAt: true, sample: true },
      orderBy: { serial: 'desc' },
      take: limits.pageSize,
    });

    return {
      id: key,
      extractor: past.extractor || null,
      ...replay({ ...past, recall }, { withAsides: can(actor, 'reviews.read') }),
      otherExtractions: others.map(({ extractor, status, receivedAt, sample }) => ({
        extractor: extractor || null,
        status: isBlind(ctx, sample) ? ('in_review' as const) : status,
        receivedAt,
      })),
    };
  },
);
