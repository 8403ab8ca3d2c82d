import { HoldpointError } from '@/lib/core/error';
import { newId } from '@/lib/core/ids';
import { actingPerson, operation } from '@/lib/core/operation';
import { transact } from '@/lib/events/transact';
import { beginMove, claimIfOpen } from './begin-move';
import { closePendingProposals } from './close-proposals';
import { viewEscalation } from './escalation-view';
import { nothingOwed } from './queue/nothing-owed';
import { escalation as escalationSchema, type Resolution } from './schema';

export const resolveEscalation = operation(
  'escalations.work',
  (ctx, { id, outcome, note, answer, version }: Resolution & { id: string }) =>
    transact(ctx, async (tx) => {
      const escalation = await beginMove(tx, id, 'finish');
      if (version !== undefined && version !== escalation.version) {
        throw new HoldpointError(
          'stale_version',
          'This escalation has changed since you saw it. Read what is new, then decide again.',
          { current: escalationSchema.parse(await viewEscalation(tx, id)) },
        );
      }

      await claimIfOpen(tx, escalation);
      await closePendingProposals(
        tx,
        { escalationId: id },
        {
          status: 'expired',
          reason: 'The escalation was finished without a decision on this proposal.',
        },
      );
      const gaps = await tx.db.handoff.count({
        where: { escalationId: id, trigger: 'policy_gap' },
      });
      const words = { note, answer: gaps > 0 ? (answer ?? escalation.answer ?? note) : null };
      const ending = {
        ...words,
        id: newId('end'),
        handedBack: outcome === 'handed_back',
        personId: actingPerson(tx).id,
        createdAt: tx.now,
      };
      await tx.db.escalation.update({
        where: { id },
        data: {
          status: outcome,
          ...words,
          endings: { create: ending },
          ...nothingOwed,
          activeCaseId: null,
          finishedAt: tx.now,
          version: { increment: 1 },
        },
      });
      const finished = await viewEscalation(tx, id);
      const { caseId } = escalation;
      tx.emit({ type: `escalation.${outcome}`, subjectId: id, caseId, data: finished });
      return finished;
    }),
);
