import { noteLeaving } from '@/lib/access/presence';
import { actingPerson, operation } from '@/lib/core/operation';
import { transact } from '@/lib/events/transact';
import { storeNote } from '@/lib/notes/notes';
import type { HandOver } from './move-schema';
import { lockAllHeldBy, release } from './release-escalation';
import { lockRecipient } from './supervisors';
import { giveToPerson } from './transfer-escalation';

/** Gives away all that a person holds. Nothing comes back to them until they work again. */
export const handOverShift = operation('escalations.work', (ctx, { to, note }: HandOver) =>
  transact(ctx, async (tx) => {
    const me = actingPerson(tx).id;
    const recipient = to && (await lockRecipient(tx, to));
    const held = await lockAllHeldBy(tx, me);

    for (const escalation of held) {
      if (recipient) await giveToPerson(tx, escalation, recipient);
      else await release(tx, escalation, 'shift_ended');
      if (note) await storeNote(tx, escalation.caseId, { kind: 'transfer', text: note });
    }
    await noteLeaving(tx, me);
    return { count: held.length };
  }),
);
