import { count, listAll } from '@/lib/core/words';
import type { Prisma } from '@/lib/db/client';
import type { Transaction } from '@/lib/events/transact';
import { raiseNotice } from '@/lib/notices/raise-notice';

interface Loosening {
  /** Such as "the action cutover". */
  subject: string;
  ways: string[];
  /** The holds that the policy has a part in. */
  holds: Prisma.HoldWhereInput;
  /** What it blocks without a hold, and whose that is. */
  waiting?: { domainKey: string | null; proposals: number };
}

/** Tells the owners of whatever a policy blocks. Call it before the edit is stored. */
export async function flagLoosening(tx: Transaction, loosening: Loosening): Promise<void> {
  const { subject, ways, holds, waiting } = loosening;
  if (ways.length === 0) return;

  const groups = await tx.db.hold.groupBy({
    by: 'domainKey',
    where: { ...holds, status: 'open' },
    _count: true,
  });
  const blocked = [
    ...groups.map(({ domainKey, _count }) => ({ domainKey, what: count(_count, 'open hold') })),
    ...(waiting?.proposals
      ? [{ ...waiting, what: count(waiting.proposals, 'pending proposal') }]
      : []),
  ];

  for (const domainKey of new Set(blocked.map((each) => each.domainKey))) {
    const own = blocked.filter((each) => each.domainKey === domainKey).map(({ what }) => what);
    const detail = `${tx.actor.name} loosened ${subject}, which had ${listAll(own)}. Now ${listAll(ways)}.`;
    await raiseNotice(tx, { kind: 'policy_loosened', detail, domainKey });
  }
}
