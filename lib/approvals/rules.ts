import { findPerson } from '@/lib/access/person';
import { type Context, operation } from '@/lib/core/operation';
import type { Prisma } from '@/lib/db/client';
import { transact } from '@/lib/events/transact';
import { lockPolicyForEdit } from '@/lib/sources/lock-policy';
import type { ApprovalRules, CapsChange, SecondApproverChange } from './schema';

export const activeSupervisor = {
  disabledAt: null,
  roles: { has: 'supervisor' },
} satisfies Prisma.PersonWhereInput;

export const byCurrency = {
  select: { amount: true, currency: true },
  orderBy: { currency: 'asc' },
} as const;

/** For an answer that binds, hold policy steady first. */
export async function findApprovalRules({ db }: Context): Promise<ApprovalRules> {
  const people = await db.person.findMany({
    where: activeSupervisor,
    select: { id: true, name: true, email: true, approvalCaps: byCurrency },
    orderBy: [{ name: 'asc' }, { id: 'asc' }],
  });
  return {
    secondApproverAbove: await db.secondApproverRule.findMany(byCurrency),
    supervisors: people.map(({ approvalCaps, ...person }) => ({ ...person, caps: approvalCaps })),
  };
}

export const readApprovalRules = operation('approvals.read', findApprovalRules);

export const putCaps = operation(
  'policy.manage',
  (ctx, { id: personId, caps }: CapsChange & { id: string }) =>
    transact(ctx, async (tx) => {
      await lockPolicyForEdit(tx);
      const { name } = await findPerson(tx, personId);
      const before = await tx.db.approvalCap.findMany({ where: { personId }, ...byCurrency });
      await tx.db.approvalCap.deleteMany({ where: { personId } });
      await tx.db.approvalCap.createMany({ data: caps.map((cap) => ({ ...cap, personId })) });

      tx.emit({ type: 'approval.caps_set', subjectId: personId, data: { name, caps, before } });
      return findApprovalRules(tx);
    }),
);

export const putSecondApprover = operation(
  'policy.manage',
  (ctx, { above }: SecondApproverChange) =>
    transact(ctx, async (tx) => {
      await lockPolicyForEdit(tx);
      const before = await tx.db.secondApproverRule.findMany(byCurrency);
      await tx.db.secondApproverRule.deleteMany();
      await tx.db.secondApproverRule.createMany({ data: above });

      tx.emit({
        type: 'approval.second_approver_set',
        subjectId: 'approval-rules',
        data: { above, before },
      });
      return findApprovalRules(tx);
    }),
);
