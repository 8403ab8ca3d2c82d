import { addFacts } from '@/lib/cases/add-to-case';
import { newFacts } from '@/lib/cases/schema';
import type { Context } from '@/lib/core/operation';
import { amendDocument } from '@/lib/reviews/amend-document';
import { askForOpinion } from '@/lib/reviews/pass-on-review';
import type { Queue } from '@/lib/reviews/rules';
import { amendment } from '@/lib/reviews/schema';
import { rejectDocument, submitReview } from '@/lib/reviews/submit-review';
import { takeNextReview } from '@/lib/reviews/take-next';
import type { Stage } from '../stage';
import { declareTypes } from './declare-types';
import { PURCHASE_CASE, writeLetters } from './letters';
import { PostRoom, sendValidationSet } from './post-room';

const HOUR = 60;
const DAY = 24 * HOUR;

/** A fictional airline's accounts desk: crew receipts, and suppliers' invoices and contracts. */
export async function tellExtraction({ people, addKey, as }: Stage): Promise<void> {
  const { reviewer, qa_lead: lead } = people;
  const agent = await addKey('accounts-agent', 'agent');
  const letters = writeLetters(as(agent, 0).now);
  const post = new PostRoom();

  await sendValidationSet(as(lead, 5 * DAY), letters.labelled);
  await declareTypes(as(lead, 4 * DAY));

  await post.send(as(agent, 3 * DAY), letters.firstSamples);
  for (const done of letters.firstSamples.keys()) {
    const ctx = as(reviewer, 2 * DAY - 2 * done);
    const review = await take(ctx, 'sample');
    await submitReview(ctx, { id: review.id, fields: post.verdictsOn(review) });
  }
  await post.send(as(agent, DAY), letters.plain);

  await post.send(as(agent, 6 * HOUR), [letters.amended]);
  const hasty = await take(as(reviewer, 5 * HOUR), 'risk');
  await submitReview(as(reviewer, 5 * HOUR - 1), {
    id: hasty.id,
    fields: [{ name: 'total', verdict: 'unreadable' }],
  });
  await amendDocument(as(lead, 4 * HOUR), {
    id: hasty.document.id,
    ...amendment.parse({
      reason: 'The total agrees with the card statement.',
      fields: [{ name: 'total', verdict: 'correct' }],
    }),
  });

  await post.send(as(agent, 3 * HOUR), [letters.rejected]);
  await rejectDocument(as(reviewer, 2 * HOUR - 1), {
    id: (await take(as(reviewer, 2 * HOUR), 'risk')).id,
    reason: 'It is stamped void. The supplier is sending another.',
  });

  await post.send(as(agent, 90), [letters.queried]);
  const doubtful = await take(as(reviewer, 70), 'risk');
  await askForOpinion(as(reviewer, 68), {
    id: doubtful.id,
    question: 'It is stamped as paid, but it asks for payment. Should it go through?',
    fields: post.verdictsOn(doubtful).slice(0, 4),
  });

  const ordered = { name: 'Ordered', value: '150.00', currency: 'GBP', source: 'purchasing' };
  await addFacts(as(agent, 41), { key: PURCHASE_CASE, ...newFacts.parse({ items: [ordered] }) });
  await post.send(as(agent, 40), letters.today);
}

async function take(ctx: Context, queue: Queue) {
  const { review } = await takeNextReview(ctx, { queue });
  if (!review) throw new Error(`The ${queue} queue has none of the demo’s documents.`);
  return review;
}
