import type { z } from 'zod';
import { exposureOf } from '@/lib/approvals/exposure';
import { isWithin } from '@/lib/approvals/judge-approval';
import { notFound } from '@/lib/core/error';
import { type JsonObject, storedJson } from '@/lib/core/json';
import type { Context } from '@/lib/core/operation';
import type { Prisma } from '@/lib/db/client';
import type { proposal } from './proposal-schema';

export type ProposalView = z.input<typeof proposal> & { caseId: string };

export const personName = { select: { id: true, name: true, email: true } } as const;

const approver = {
  select: { ...personName.select, roles: true, disabledAt: true, approvalCaps: true },
} as const;

export const withDecider = {
  decider: personName,
  approvals: { include: { person: approver }, orderBy: { createdAt: 'asc' } },
} satisfies Prisma.ProposalInclude;

export function toProposalView(
  row: Prisma.ProposalGetPayload<{ include: typeof withDecider }>,
): ProposalView {
  const params = storedJson<JsonObject>(row.params);
  const proposedParams = storedJson<JsonObject>(row.proposedParams);
  const isPending = row.status === 'pending';
  const mayStillApprove = (person: Prisma.PersonGetPayload<typeof approver>): boolean =>
    !person.disabledAt &&
    person.roles.includes('supervisor') &&
    isWithin(exposureOf(proposedParams, params), person.approvalCaps);
  const approvals = row.approvals.map(({ person, reason, createdAt }) => ({
    by: person,
    at: createdAt,
    reason,
    lapsed: isPending && !mayStillApprove(person),
  }));

  return {
    ...row,
    params,
    proposedParams,
    extra: storedJson<JsonObject>(row.extra),
    edited: row.params !== row.proposedParams,
    decidedBy: row.decider,
    approvals,
    awaitsSecondApproval: isPending && approvals.some(({ lapsed }) => !lapsed),
  };
}

export async function viewProposal({ db }: Context, id: string): Promise<ProposalView> {
  const row = await db.proposal.findUnique({ where: { id }, include: withDecider });
  if (!row) throw notFound('proposal', id);
  return toProposalView(row);
}
