import { actingPerson, operation } from '@/lib/core/operation';
import { transact } from '@/lib/events/transact';
import { storeNote } from '@/lib/notes/notes';
import { beginMove } from './begin-move';
import { viewEscalation } from './escalation-view';
import { changeHolder } from './holding';
import type { TakeOver } from './move-schema';

export const takeOverEscalation = operation(
  'escalations.work',
  (ctx, { id, reason }: TakeOver & { id: string }) =>
    transact(ctx, async (tx) => {
      const escalation = await beginMove(tx, id, 'takeOver');
      const { caseId, holder } = escalation;

      await changeHolder(tx, escalation, actingPerson(tx).id);
      tx.emit({ type: 'escalation.taken_over', subjectId: id, caseId, data: { from: holder } });
      await storeNote(tx, caseId, { kind: 'take_over', text: reason });
      return viewEscalation(tx, id);
    }),
);
