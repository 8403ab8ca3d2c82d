import { invalid, refuseIf } from '@/lib/core/error';
import { operation } from '@/lib/core/operation';
import { transact } from '@/lib/events/transact';
import { findDomains } from '@/lib/sources/domains';
import { candidatesFor, forView, viewHold } from './hold-view';
import { lockHold } from './lock-hold';
import { whyNotAnswer } from './moves';
import type { Passing } from './schema';
import { aboutHold, nextDeadline } from './store-hold';

/** It names another person. Everyone who could answer for the hold still can. */
export const passHold = operation(
  'holds.answer',
  (ctx, { id, to, note }: Passing & { id: string }) =>
    transact(ctx, async (tx) => {
      const hold = await lockHold(tx, id);
      refuseIf(whyNotAnswer(await viewHold(tx, hold)));

      const domains = await findDomains(tx, hold.domainKey ? [hold.domainKey] : []);
      const candidates = domains.flatMap((domain) => candidatesFor(hold, domain));
      if (!candidates.some(({ email }) => email === to)) {
        const detail =
          'Name an owner or current deputy of its domain who did not write the record.';
        throw invalid({ pointer: '/to', detail });
      }

      const climbAt = hold.climbAt && (await nextDeadline(tx, hold.domainKey));
      const data = { assigneeEmail: to, climbAt, climbedAt: null };
      const about = await aboutHold(
        tx,
        await tx.db.hold.update({ where: { id }, data, include: forView }),
      );
      tx.emit({ type: 'hold.passed', ...about, data: { ...about.data, note } });
      return about.data;
    }),
);
