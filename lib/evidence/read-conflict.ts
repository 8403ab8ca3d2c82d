import { operation } from '@/lib/core/operation';
import { waitFor } from '@/lib/events/wait-for';
import { findClaims } from './claim-view';
import { findConflict, viewConflict } from './conflict-view';
import { whyNotRule } from './judges';
import { topicKey } from './rules/compare';

export const readConflict = operation(
  'conflicts.read',
  async (ctx, { id, wait }: { id: string; wait: number }) => {
    const row = await waitFor(ctx, {
      subjectId: id,
      seconds: wait,
      read: () => findConflict(ctx, id),
      until: ({ status }) => status === 'ruled',
    });
    const conflict = await viewConflict(ctx, row);
    const related = await findClaims(ctx, {
      caseId: row.caseId,
      topicKey: { in: [...new Set(conflict.claims.map(({ topic }) => topicKey(topic)))] },
      id: { notIn: conflict.claims.map((claim) => claim.id) },
    });
    return { ...conflict, related, refusal: whyNotRule(conflict)?.reason ?? null };
  },
);
