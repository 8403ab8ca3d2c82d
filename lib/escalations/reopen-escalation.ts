import { HoldpointError } from '@/lib/core/error';
import { actingPerson, operation } from '@/lib/core/operation';
import { transact } from '@/lib/events/transact';
import { beginMove } from './begin-move';
import { viewEscalation } from './escalation-view';
import { resume } from './resume';

/** Its proposals stay as they ended: the agent may already have acted on that. */
export const reopenEscalation = operation('escalations.work', (ctx, { id }: { id: string }) =>
  transact(ctx, async (tx) => {
    const escalation = await beginMove(tx, id, 'reopen');
    const unfinished = await tx.db.escalation.findUnique({
      where: { activeCaseId: escalation.caseId },
    });
    if (unfinished) {
      const message = 'This case has another escalation that is unfinished. Work on that one.';
      throw new HoldpointError('wrong_state', message, { escalationId: unfinished.id });
    }

    await resume(tx, escalation, 'person', actingPerson(tx).id);
    return viewEscalation(tx, id);
  }),
);
