import { HoldpointError, notFound } from '@/lib/core/error';
import { groupBy } from '@/lib/core/group-by';
import { operation } from '@/lib/core/operation';
import { transact } from '@/lib/events/transact';
import { findType } from '../document-types/read-rules';
import { viewType } from '../document-types/type-view';
import { lockTypes } from '../lock-types';
import { type Change, changeThresholds, checkSeen, findCurrent } from './change-thresholds';
import { findOffered } from './offers';
import type { OffersChoice } from './schema';
import { type Attempt, withoutTrials } from './threshold-view';

/** All of them or none. Each names its attempt, so nobody activates a number that they never saw. */
export const activateOffers = operation(
  'thresholds.set',
  async (ctx, input: OffersChoice & { name: string }) => {
    const { name: documentType } = await findType(ctx, input.name);
    const seen = new Map(input.offers.map(({ attemptId, replaces }) => [attemptId, replaces]));

    await transact(ctx, async (tx) => {
      await lockTypes(tx, [documentType]);
      const offered = await findOffered(tx, documentType);
      const attempts = await tx.db.certificationAttempt.findMany({
        where: { documentType, id: { in: [...seen.keys()] } },
        omit: withoutTrials,
        orderBy: { segment: 'asc' },
      });
      const found = new Set(attempts.map(({ id }) => id));
      const unknown = [...seen.keys()].find((id) => !found.has(id));
      if (unknown !== undefined) throw notFound(`attempt to certify ${documentType}`, unknown);

      for (const own of groupBy(attempts, ({ extractor }) => extractor)) {
        const current = await findCurrent(tx, own[0]);
        const changes = own.map((attempt): Change => {
          const { id, segment, offered: confidence, target } = attempt;
          const from = current.get(segment);
          if (confidence === null || !offered.has(id)) throw refuse(attempt, from);
          checkSeen({ segment, from }, seen.get(id));
          return { segment, from, to: { confidence, target, attempt } };
        });
        await changeThresholds(tx, own[0], changes, {
          decision: 'activated',
          reason: input.reason,
        });
      }
    });
    return viewType(ctx, documentType);
  },
);

function refuse(attempt: Attempt, current: Change['from']): HoldpointError {
  const reason = explain(attempt, current);
  return new HoldpointError('wrong_state', `${reason} Look at the thresholds again.`);
}

function explain({ id, segment, offered, discardedAt }: Attempt, current: Change['from']): string {
  if (offered === null) return `That attempt has certified nothing for ${segment}.`;
  if (discardedAt) return `A drift alarm has discarded the offer for ${segment}.`;
  if (current?.attemptId === id) {
    return `${current.activatedBy.name} has already activated the offer for ${segment}.`;
  }
  return `The offer for ${segment} has lapsed, after a newer attempt or a change of target.`;
}
