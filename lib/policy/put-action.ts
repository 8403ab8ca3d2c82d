import { isDeepStrictEqual } from 'node:util';
import { invalid } from '@/lib/core/error';
import { newId } from '@/lib/core/ids';
import { operation } from '@/lib/core/operation';
import type { Transaction } from '@/lib/events/transact';
import { findActions } from '@/lib/gate/actions';
import { sourcesOf } from '@/lib/gate/checklist';
import type { Action, ActionPolicy } from '@/lib/gate/schema';
import { endHold } from '@/lib/holds/store-hold';
import { checkRequirements } from './check-policy';
import { checkDomain, editPolicy, settleHoldsOn } from './edit-policy';

export const putAction = operation('policy.manage', (ctx, input: ActionPolicy & { key: string }) =>
  editPolicy(ctx, input.key, async (tx, key) => {
    const { irreversible, domain, oncePerCase, readbackSeconds, requires } = input;
    const after: Action = { key, irreversible, domain, oncePerCase, readbackSeconds, requires };
    const sources = await tx.db.source.findMany({ where: { key: { in: sourcesOf(after) } } });
    const errors = [...(await checkDomain(tx, domain)), ...checkRequirements(after, sources)];
    if (errors.length > 0) throw invalid(...errors);

    const [before = null] = await findActions(tx, { key });
    if (isDeepStrictEqual(before, after)) return after;

    const subjectId = await storeAction(tx, after);
    const type = before ? 'action.changed' : 'action.declared';
    tx.emit({ type, subjectId, data: { key, before, after } });
    await settleOwnHolds(tx, after);
    await settleHoldsOn(tx, [...sourcesOf(before ?? after), ...sourcesOf(after)]);
    return after;
  }),
);

async function storeAction({ db, now }: Transaction, action: Action): Promise<string> {
  const { key, domain, requires, ...terms } = action;
  const { id } = await db.action.upsert({
    where: { key },
    create: { ...terms, id: newId('act'), key, domainKey: domain, createdAt: now },
    update: { ...terms, domainKey: domain },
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
async function settleOwnHolds(tx: Transaction, { key, domain }: Action): Promise<void> {
  const own = { status: 'open', actions: { has: key } } as const;
  for (const { id } of await tx.db.hold.findMany({ where: { ...own, kind: 'policy' } })) {
    await endHold(tx, id, `${key} now has a policy`);
  }
  await tx.db.hold.updateMany({
    where: { ...own, kind: 'operation' },
    data: { domainKey: domain },
  });
}
