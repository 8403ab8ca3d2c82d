import { lockPersonIfThere } from '@/lib/access/presence';
import type { Row } from '@/lib/db/client';
import type { Transaction } from '@/lib/events/transact';

type Holding = Pick<Row.Escalation, 'status' | 'holderId' | 'claimedAt'>;

/** The columns of an escalation that is now in this person's hands, or with null in the queue. */
export function heldBy({ now }: Transaction, holderId: string | null): Holding {
  return holderId
    ? { status: 'claimed', holderId, claimedAt: now }
    : { status: 'open', holderId: null, claimedAt: null };
}

/** Another holder for an unfinished escalation. One that is snoozed stays so. */
export async function changeHolder(
  tx: Transaction,
  { id, status }: Row.Escalation,
  holderId: string | null,
): Promise<void> {
  await tx.db.escalation.update({
    where: { id },
    data: {
      ...heldBy(tx, holderId),
      ...(status === 'snoozed' && { status }),
      version: { increment: 1 },
    },
  });
}

/** Work that comes back goes to the person who had it only if they can take it now. */
export async function holderIfThere(
  tx: Transaction,
  personId: string | null,
): Promise<string | null> {
  return personId && (await lockPersonIfThere(tx, personId, 'escalations.work')) ? personId : null;
}
