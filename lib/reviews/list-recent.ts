import type { z } from 'zod';
import { actingPerson, operation } from '@/lib/core/operation';
import type { Row } from '@/lib/db/client';
import { idAndName } from '@/lib/db/selections';
import { type ReviewRow } from './read-review';
import type { RecentWork, recentWork } from './schema';
import { findUndoable } from './undo-review';

const SUBMISSIONS = 10;
const QUESTIONS = 5;

type Item = z.input<typeof recentWork>['items'][number];
type Listed = ReviewRow & { document: Pick<Row.Document, 'extractor'> };

/** What the person last submitted, and what they last asked, newest first. */
export const listRecentWork = operation('reviews.work', async (ctx) => {
  const { id: me } = actingPerson(ctx);
  const include = { holder: idAndName, document: { select: { extractor: true } } };

  const submitted = await ctx.db.review.findMany({
    where: { holderId: me, status: 'submitted', submittedAt: { not: null } },
    orderBy: { submittedAt: 'desc' },
    take: SUBMISSIONS,
    include,
  });
  const asked = await ctx.db.review.findMany({
    where: { askedById: me, status: { in: ['pending', 'submitted'] }, askedAt: { not: null } },
    orderBy: { askedAt: 'desc' },
    take: QUESTIONS,
    include,
  });
  const undoable = await findUndoable(ctx);

  const items: Item[] = [
    ...submitted.map((row) => ({ ...toItem(row, deedOf(row)), undoable: row.id === undoable })),
    ...asked.map((row) => ({
      ...toItem(row, 'asked'),
      question: row.question,
      answer: answerOf(row),
    })),
  ];
  return { items: items.sort((one, other) => other.at.getTime() - one.at.getTime()) };
});

function toItem(row: Listed, did: RecentWork['did']): Item {
  return {
    id: row.id,
    document: {
      id: row.documentKey,
      extractor: row.document.extractor || null,
      type: row.documentType,
    },
    at: row.submittedAt ?? row.askedAt ?? row.createdAt,
    did,
    question: null,
    answer: null,
    undoable: false,
  };
}

function deedOf({ kind, rejection }: Listed): RecentWork['did'] {
  if (rejection !== null) return 'rejected';
  if (kind === 'settlement') return 'settled';
  return kind === 'amendment' ? 'amended' : 'reviewed';
}

function answerOf({ status, holder, note, rejection }: Listed): Item['answer'] {
  return status === 'submitted' && holder ? { text: note ?? rejection, by: holder } : null;
}
