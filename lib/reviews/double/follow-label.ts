import { actingPerson } from '@/lib/core/operation';
import type { Transaction } from '@/lib/events/transact';
import type { Outcome, Standing } from '../standing';
import { disagreementOf, findSubmitted, opinionOf } from './disagreement';
import { openDispute, withdrawDispute } from './dispute';
import { openSecondIfDrawn } from './open-second';
import { claimPending, isStranded, withdrawSecond } from './withdraw';

// What becomes of the double review when a sample's label changes. Each of these comes before
// `storeOutcome`, which acts on a label only if no second review or dispute is outstanding.

/** Its own review is finished, for the first time or after an undo. */
export async function followReview(
  tx: Transaction,
  standing: Standing,
  outcome: Outcome,
): Promise<void> {
  const { document, sample } = standing;
  if (!sample) return;

  const isAgain = document.revision > 0;
  if (isAgain && (await compareAgain(tx, standing, outcome))) return;
  await openSecondIfDrawn(tx, standing, outcome);
}

/** An amendment may end a dispute or change it, but starts none: it has its reason. */
export async function followAmendment(
  tx: Transaction,
  standing: Standing,
  outcome: Outcome,
): Promise<void> {
  const { document, sample } = standing;
  if (!sample) return;

  if (sample.disputedAt) {
    await withdrawDispute(tx, standing);
    await compareAgain(tx, standing, outcome);
    return;
  }
  const id = await claimPending(tx, document.id, 'second');
  if (!id) return;

  const keptFrom = { push: actingPerson(tx).id };
  const second = await tx.db.review.update({ where: { id }, data: { keptFrom } });
  if (await isStranded(tx, second)) await withdrawSecond(tx, standing, 'nobody_left');
}

/** A second review that was submitted stays, to be compared with the next label. */
export async function followUndo(tx: Transaction, standing: Standing): Promise<void> {
  if (!standing.sample) return;

  await withdrawDispute(tx, standing);
  await withdrawSecond(tx, standing, 'undone');
}

/** Whether there is a second review to compare with. */
async function compareAgain(
  tx: Transaction,
  standing: Standing,
  outcome: Outcome,
): Promise<boolean> {
  const second = await findSubmitted(tx, standing.document.id, 'second');
  if (!second) return false;

  const disagreement = disagreementOf(standing, opinionOf(outcome), second);
  if (disagreement.exists) await openDispute(tx, standing, disagreement);
  return true;
}
