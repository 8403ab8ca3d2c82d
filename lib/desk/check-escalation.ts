import { readFacts } from '@/lib/cases/facts';
import { readMessages } from '@/lib/cases/messages';
import { checkParams, checkSummary } from '@/lib/cases/values/check-values';
import { sourcesOf } from '@/lib/cases/values/sources';
import { notFound } from '@/lib/core/error';
import { type JsonObject, storedJson } from '@/lib/core/json';
import { operation } from '@/lib/core/operation';

export const checkEscalation = operation(
  'escalations.read',
  async (ctx, { id }: { id: string }) => {
    const escalation = await ctx.db.escalation.findUnique({
      where: { id },
      select: {
        caseId: true,
        handoffs: { select: { summary: true }, orderBy: { position: 'asc' } },
        proposals: { select: { id: true, proposedParams: true }, orderBy: { position: 'asc' } },
      },
    });
    if (!escalation) throw notFound('escalation', id);

    const { caseId, handoffs, proposals } = escalation;
    const summaries = [...new Set(handoffs.flatMap(({ summary }) => summary ?? []))];
    const facts = await readFacts(ctx, caseId);
    const sources = sourcesOf(facts, await readMessages(ctx, caseId), summaries);
    return {
      summaries: summaries.map((summary) => ({ summary, values: checkSummary(summary, sources) })),
      proposals: proposals.map(({ id, proposedParams }) => ({
        id,
        values: checkParams(storedJson<JsonObject>(proposedParams), sources),
      })),
    };
  },
);
