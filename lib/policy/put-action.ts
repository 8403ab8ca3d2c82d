import { isDeepStrictEqual } from 'node:util';
import { invalid } from '@/lib/core/error';
import { newId } from '@/lib/core/ids';
import { operation } from '@/lib/core/operation';
import type { Transaction } from '@/lib/events/transact';
import type { ActionPolicy } from '@/lib/gate/action-schema';
import { findPolicy, policyOf } from '@/lib/gate/actions';
import { checkRequirements } from '@/lib/gate/check-requirements';
import { sourcesOf } from '@/lib/gate/checklist';
import { recountTotals } from '@/lib/gate/running-totals';
import { endHold } from '@/lib/holds/store-hold';
import { checkDomain } from '@/lib/sources/domains';
import { editPolicy, settleHoldsOn } from './edit-policy';
import { flagLoosening } from './flag-loosening';
import { actionLoosenings } from './loosenings';

type Named = ActionPolicy & { key: string };

export const putAction = operation('policy.manage', (ctx, input: Named) =>
  editPolicy(ctx, input.key, async (tx, key) => {
    const { irreversible, domain, oncePerCase, readbackSeconds, requires } = input;
    const { approval, limit } = input;
    const terms = { irreversible, domain, oncePerCase, readbackSeconds, requires, approval, limit };
    const after: Named = { key, ...terms };
    const sources = await tx.db.source.findMany({ where: { key: { in: sourcesOf(after) } } });
    const errors = [...(await checkDomain(tx, domain)), ...checkRequirements(after, sources)];
    if (errors.length > 0) throw invalid(...errors);

    const stored = await findPolicy(tx, key);
    const before = stored && policyOf(stored);
    if (!isDeepStrictEqual(before, after)) await change(tx, before, after);
    return { ...after, pause: stored?.pause ?? null };
  }),
);

async function change(tx: Transaction, before: Named | null, after: Named): Promise<void> {
  const { key, limit } = after;
  if (before) {
    const proposals = await tx.db.proposal.count({ where: { action: key, status: 'pending' } });
    const asksApproval = before.approval || before.limit;
    await flagLoosening(tx, {
      subject: `the action ${key}`,
      ways: actionLoosenings(before, after),
      holds: { actions: { has: key } },
      waiting: { domainKey: before.domain, proposals: asksApproval ? proposals : 0 },
    });
  }

  const subjectId = await storeAction(tx, after);
  const type = before ? 'action.changed' : 'action.declared';
  tx.emit({ type, subjectId, data: { key, before, after } });

  const isNewTotal =
    limit?.per !== before?.limit?.per || limit?.currency !== before?.limit?.currency;
  if (limit && isNewTotal) await recountTotals(tx, key, limit);
  await settleOwnHolds(tx, after);
  await settleHoldsOn(tx, [...sourcesOf(before ?? after), ...sourcesOf(after)]);
}

async function storeAction({ db, now }: Transaction, action: Named): Promise<string> {
  const { key, domain, requires, approval, limit, ...terms } = action;
  const columns = {
    ...terms,
    domainKey: domain,
    needsApproval: approval === 'always',
    limitAmount: limit?.amount ?? null,
    limitCurrency: limit?.currency ?? null,
    limitPer: limit?.per ?? null,
  };
  const { id } = await db.action.upsert({
    where: { key },
    create: { ...columns, id: newId('act'), key, createdAt: now },
    update: columns,
  });
  await db.requirement.deleteMany({ where: { actionKey: key } });
  await db.requirement.createMany({
    data: requires.map(({ source, ...terms }, position) => ({
      ...terms,
      actionKey: key,
      sourceKey: source,
      position,
    })),
  });
  return id;
}

/** Holds for want of a policy close, and those on its operations follow it to its domain. */
async function settleOwnHolds(tx: Transaction, { key, domain }: Named): Promise<void> {
  const own = { status: 'open', actions: { has: key } } as const;
  for (const { id } of await tx.db.hold.findMany({ where: { ...own, kind: 'policy' } })) {
    await endHold(tx, id, `${key} now has a policy`);
  }
  await tx.db.hold.updateMany({
    where: { ...own, kind: 'operation' },
    data: { domainKey: domain },
  });
}
