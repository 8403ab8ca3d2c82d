import { operation } from '@/lib/core/operation';
import { keyset } from '@/lib/core/paging';
import type { ProposalQuery } from './proposal-schema';
import { toProposalView, withDecider } from './proposal-view';

export const listProposals = operation('escalations.read', async ({ db }, query: ProposalQuery) => {
  const { action, operationId } = query;
  const { toPage, where, ...window } = keyset('createdAt', 'desc', query);
  const page = toPage(
    await db.proposal.findMany({
      ...window,
      where: { ...where, case: { key: query.case }, action, operationId },
      include: withDecider,
    }),
  );
  return { ...page, items: page.items.map(toProposalView) };
});
