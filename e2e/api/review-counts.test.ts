import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY, later, MINUTE } from '@/lib/core/time';
import { receiveDocuments } from '@/lib/documents/receive-documents';
import { countReviews, sumReviewTally } from '@/lib/reviews/count-reviews';
import { inQueue } from '@/lib/reviews/queues';
import { queues } from '@/lib/reviews/rules';
import { extraction } from '../fixtures/documents';
import { setUpServerlessDesk } from '../support/serverless-desk';

const desk = setUpServerlessDesk('counts');
const start = new Date('2026-03-01T09:00:00Z');

test('the tally gives what counting each review would, also while samples age out', async () => {
  const { db } = desk.context();
  for (let n = 0; n < 12; n++) {
    const documents = [0, 1, 2, 3].map((each) => extraction(`d-${n}-${each}`, 'bill'));
    await receiveDocuments(desk.context({ now: later(start, 17 * n * MINUTE) }), { documents });
  }
  const ids = (await db.review.findMany({ orderBy: { documentKey: 'asc' } })).map(({ id }) => id);
  const changes = [
    { status: 'submitted' },
    { status: 'pending' },
    { riskGroup: null },
    { sampleOrder: null },
    { askedAt: start },
    { askedAt: null },
    { kind: 'second' },
    { kind: 'settlement', riskGroup: null, sampleOrder: null },
    null,
  ];
  const steps = fc.tuple(
    fc.subarray(ids, { maxLength: 8 }),
    fc.constantFrom(...changes),
    fc.integer({ min: -30, max: 230 }),
    fc.boolean(),
  );

  for (const [chosen, data, minutes, isSummed] of fc.sample(fc.noBias(steps), {
    seed: 1,
    numRuns: 40,
  })) {
    const where = { id: { in: chosen } };
    await (data ? db.review.updateMany({ where, data }) : db.review.deleteMany({ where }));
    const ctx = desk.context({ now: later(start, 7 * DAY + minutes * MINUTE) });
    if (isSummed) await sumReviewTally(ctx);

    const members = [];
    for (const queue of queues)
      members.push(
        await db.$queryRaw`SELECT id, "createdAt" FROM "Review" WHERE ${inQueue(queue, ctx.now)}`,
      );
    const all = members.flat();
    expect(await countReviews(ctx)).toMatchObject({
      ...Object.fromEntries(queues.map((queue, index) => [queue, members[index].length])),
      pending: new Set(all.map(({ id }) => id)).size,
      oldestPendingAt: new Date(Math.min(...all.map(({ createdAt }) => createdAt))),
    });
  }
});
