import type { Context } from '@/lib/core/operation';
import { later, SECOND } from '@/lib/core/time';
import { activateOffers } from '@/lib/documents/thresholds/activate-offers';
import { readThresholds } from '@/lib/documents/thresholds/read-thresholds';
import type { Queue } from '@/lib/reviews/rules';
import type { FieldVerdict } from '@/lib/reviews/schema';
import { submitReview } from '@/lib/reviews/submit-review';
import { takeNextReview } from '@/lib/reviews/take-next';

/** One person's sitting, from the context's time, until a type's queue is empty. */
export async function clearQueue(
  sitting: Context,
  queue: Queue,
  documentType: string,
  verdictsOn: (id: string) => FieldVerdict[],
  pace = 25 * SECOND,
): Promise<number> {
  for (let done = 0; ; done += 1) {
    const ctx = { ...sitting, now: later(sitting.now, done * pace) };
    const { review } = await takeNextReview(ctx, { queue, documentType });
    if (!review) return done;
    await submitReview(ctx, { id: review.id, fields: verdictsOn(review.document.id) });
  }
}

export async function activateEveryOffer(ctx: Context, name: string): Promise<void> {
  const [type] = (await readThresholds(ctx, { documentType: name })).types;
  const offers = (type?.segments ?? []).map(({ segment, offer }) => {
    if (!offer) throw new Error(`No threshold is certified for ${name} / ${segment}.`);
    return { attemptId: offer.attemptId };
  });
  await activateOffers(ctx, { name, offers, reason: 'Every field has its certificate.' });
}
