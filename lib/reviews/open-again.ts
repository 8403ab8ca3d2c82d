import { newId } from '@/lib/core/ids';
import type { Prisma, Row } from '@/lib/db/client';
import type { Transaction } from '@/lib/events/transact';
import { leaseFrom } from './lease';
import type { GivenVerdict } from './schema';

/** A new review of the same document, at the same place in the queues, leased to the actor. */
export async function openAgain(
  tx: Transaction,
  before: Row.Review,
  suggested: GivenVerdict[],
  differences: Partial<Prisma.ReviewUncheckedCreateInput> = {},
): Promise<string> {
  const { documentId, documentKey, documentType, kind, createdAt } = before;
  const { riskGroup, rankAt, lowestConfidence, sampleOrder, dueAt } = before;
  const { question, askedById, askedAt } = before;

  const { id } = await tx.db.review.create({
    data: {
      id: newId('rev'),
      ...{ documentId, documentKey, documentType, kind, createdAt },
      ...{ riskGroup, rankAt, lowestConfidence, sampleOrder, dueAt },
      ...{ question, askedById, askedAt },
      ...leaseFrom(tx, before.leasedFrom),
      suggested,
      suggestedById: tx.actor.id,
      ...differences,
    },
  });
  return id;
}
