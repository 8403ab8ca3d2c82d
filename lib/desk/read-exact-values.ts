import { findCase } from '@/lib/cases/lock-case';
import { readMessages } from '@/lib/cases/messages';
import { findExactValues } from '@/lib/cases/values/exact-values';
import { type JsonObject, storedJson } from '@/lib/core/json';
import { operation } from '@/lib/core/operation';

export const readExactValues = operation('cases.read', async (ctx, { key }: { key: string }) => {
  const { id } = await findCase(ctx, key);
  const latest = await ctx.db.escalation.findFirst({
    where: { caseId: id },
    orderBy: { createdAt: 'desc' },
    select: {
      handoffs: { select: { summary: true }, orderBy: { position: 'desc' } },
      proposals: { select: { proposedParams: true }, orderBy: { position: 'desc' } },
    },
  });
  return findExactValues(await readMessages(ctx, id), {
    summaries: latest?.handoffs.flatMap(({ summary }) => summary ?? []) ?? [],
    proposals: latest?.proposals.map((each) => storedJson<JsonObject>(each.proposedParams)) ?? [],
  });
});
