import { operation } from '@/lib/core/operation';
import { waitFor } from '@/lib/events/wait-for';
import { findClaims } from './claim-view';
import { findConflict, forView, viewConflict, viewConflicts } from './conflict-view';
import { isJudgeOf, whyNotRule } from './judges';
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
    const { caseId } = row;
    const topics = [...new Set(conflict.claims.map(({ topic }) => topicKey(topic)))];
    const onTopic = { caseId, topicKey: { in: topics } };
    const others = await ctx.db.conflict.findMany({
      where: { caseId, id: { not: id }, entries: { some: { citation: { claim: onTopic } } } },
      include: forView,
    });
    const members = conflict.claims.map((claim) => claim.id);
    return {
      ...conflict,
      related: await findClaims(ctx, { ...onTopic, id: { notIn: members } }),
      neighbours: await viewConflicts(ctx, others),
      refusal: whyNotRule(conflict)?.reason ?? null,
      mayReopen: row.status === 'ruled' && (await isJudgeOf(ctx, row)),
    };
  },
);
