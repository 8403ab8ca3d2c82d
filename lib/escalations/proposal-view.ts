import type { z } from 'zod';
import { notFound } from '@/lib/core/error';
import { type JsonObject, storedJson } from '@/lib/core/json';
import type { Context } from '@/lib/core/operation';
import type { Prisma } from '@/lib/db/client';
import type { proposal } from './schema';

export type ProposalView = z.input<typeof proposal> & { caseId: string };

export const personName = { select: { id: true, name: true, email: true } } as const;
export const withDecider = { decider: personName } as const;

export function toProposalView(
  row: Prisma.ProposalGetPayload<{ include: typeof withDecider }>,
): ProposalView {
  return {
    ...row,
    params: storedJson<JsonObject>(row.params),
    proposedParams: storedJson<JsonObject>(row.proposedParams),
    extra: storedJson<JsonObject>(row.extra),
    edited: row.params !== row.proposedParams,
    decidedBy: row.decider,
  };
}

export async function viewProposal({ db }: Context, id: string): Promise<ProposalView> {
  const row = await db.proposal.findUnique({ where: { id }, include: withDecider });
  if (!row) throw notFound('proposal', id);
  return toProposalView(row);
}
