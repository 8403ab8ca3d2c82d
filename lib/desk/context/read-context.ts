import { operation } from '@/lib/core/operation';
import { can } from '@/lib/core/permissions';
import { toProposalView, withDecider } from '@/lib/escalations/proposal-view';
import { readCase } from '../read-case';
import { caseFile } from '../schema';
import { writeContext } from './write-context';

export const readContext = operation(
  'cases.read',
  async (ctx, { key, budget }: { key: string; budget: number }) => {
    const file = caseFile.parse(await readCase(ctx, { key, omit: 'messages' }));
    const proposals = can(ctx.actor, 'escalations.read')
      ? await ctx.db.proposal.findMany({
          where: { case: { key: file.key } },
          include: withDecider,
          orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
        })
      : [];

    const markdown = writeContext(file, proposals.map(toProposalView), budget);
    return { bytes: new TextEncoder().encode(markdown), mediaType: 'text/markdown; charset=utf-8' };
  },
);
