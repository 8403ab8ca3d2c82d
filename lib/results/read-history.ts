import { limits } from '@/lib/core/limits';
import { operation } from '@/lib/core/operation';
import { can } from '@/lib/core/permissions';
import { idAndName } from '@/lib/db/selections';
import { findBlindSpots, findDocument } from '@/lib/documents/document-view';
import { findRecall } from '@/lib/documents/find-recall';
import { findSecondLooks } from '@/lib/documents/second-look';
import type { HistoryQuery } from './history-schema';
import { replay } from './timeline';

export const readHistory = operation(
  'documents.read',
  async (ctx, input: HistoryQuery & { id: string }) => {
    const { db, actor } = ctx;
    const { id, key } = await findDocument(ctx, input.id, input.extractor);
    const isSecondLook = (await findSecondLooks(ctx)).has(id);
    const past = await db.document.findUniqueOrThrow({
      where: { id },
      select: {
        extractor: true,
        documentType: true,
        receivedAt: true,
        sample: true,
        fields: { select: { name: true, value: true }, orderBy: { position: 'asc' } },
        reviews: {
          where: isSecondLook ? { status: 'pending' } : undefined,
          include: {
            holder: idAndName,
            askedBy: idAndName,
            verdicts: true,
            skips: { include: { person: idAndName } },
          },
        },
      },
    });
    const isBlindTo = await findBlindSpots(ctx);
    const recall = isBlindTo({ id, ...past }) ? undefined : await findRecall(ctx, id);
    const others = await db.document.findMany({
      where: { key, id: { not: id } },
      select: { id: true, extractor: true, status: true, receivedAt: true, sample: true },
      orderBy: { serial: 'desc' },
      take: limits.pageSize,
    });

    return {
      id: key,
      extractor: past.extractor || null,
      ...replay({ ...past, recall }, { withAsides: can(actor, 'reviews.read') }),
      otherExtractions: others.map((other) => ({
        extractor: other.extractor || null,
        status: isBlindTo(other) ? ('in_review' as const) : other.status,
        receivedAt: other.receivedAt,
      })),
    };
  },
);
