import type { Actor } from '@/lib/core/actor';
import { HoldpointError, notFound } from '@/lib/core/error';
import { type Context, operation } from '@/lib/core/operation';
import { keyset, type PageQuery } from '@/lib/core/paging';
import type { Prisma } from '@/lib/db/client';
import { ownActions } from '@/lib/holds/hold-view';
import type { Action, ActionPolicy } from './action-schema';

const withRequirements = {
  requires: { orderBy: { position: 'asc' } },
} satisfies Prisma.ActionInclude;

export const listActions = operation('policy.read', async ({ db }, query: PageQuery) => {
  const { toPage, ...window } = keyset('createdAt', 'asc', query);
  const page = toPage(await db.action.findMany({ ...window, include: withRequirements }));
  return { ...page, items: page.items.map(toAction) };
});

export const readAction = operation('policy.read', async (ctx, { key }: { key: string }) => {
  const action = await findPolicy(ctx, key);
  if (!action) throw notFound('action', key);
  return action;
});

export async function findPolicy(ctx: Context, key: string): Promise<Action | null> {
  return (await findActions(ctx, { key }))[0] ?? null;
}

export async function findActions(
  { db }: Context,
  where: Prisma.ActionWhereInput,
): Promise<Action[]> {
  const orderBy = { key: 'asc' } as const;
  return (await db.action.findMany({ where, include: withRequirements, orderBy })).map(toAction);
}

export function relyingOn(sources: string[]): Prisma.ActionWhereInput {
  const among = { in: sources };
  return { requires: { some: { OR: [{ sourceKey: among }, { scopesFrom: among }] } } };
}

export function requireOwnAction(actor: Actor, action: string): void {
  if (ownActions(actor)?.includes(action) !== false) return;
  throw new HoldpointError('forbidden', `This key does not execute ${action}. Use one that does.`);
}

/** A list's filter by case and action. An executor finds only its own actions. */
export function withinReach(
  actor: Actor,
  query: { case?: string; action?: string },
): { case?: { key: string }; action: { equals?: string; in?: string[] } } {
  return {
    case: query.case === undefined ? undefined : { key: query.case },
    action: { equals: query.action, in: ownActions(actor) },
  };
}

function toAction(row: Prisma.ActionGetPayload<{ include: typeof withRequirements }>): Action {
  const { key, irreversible, domainKey: domain, oncePerCase, readbackSeconds } = row;
  const requires = row.requires.map(({ sourceKey: source, scopesFrom, receipt }) => ({
    source,
    scopesFrom,
    receipt,
  }));
  const { limitAmount: amount, limitCurrency: currency, limitPer: per, pausedAt } = row;
  return {
    key,
    irreversible,
    domain,
    oncePerCase,
    readbackSeconds,
    requires,
    approval: row.needsApproval ? 'always' : null,
    limit: amount && currency && per ? { amount, currency, per } : null,
    pause: pausedAt && { reason: row.pauseReason ?? '', at: pausedAt.toISOString() },
  };
}

/** Without the kill switch, which is thrown apart from the policy. */
export function policyOf({ pause, ...policy }: Action): ActionPolicy & { key: string } {
  return policy;
}
