import type { Actor } from '@/lib/core/actor';
import { HoldpointError, notFound } from '@/lib/core/error';
import { type Context, operation } from '@/lib/core/operation';
import { keyset, type PageQuery } from '@/lib/core/paging';
import type { Prisma } from '@/lib/db/client';
import { ownActions } from '@/lib/holds/hold-view';
import type { Action } from './schema';

const withRequirements = {
  requires: { orderBy: { position: 'asc' } },
} satisfies Prisma.ActionInclude;

export const listActions = operation('policy.read', async ({ db }, query: PageQuery) => {
  const { toPage, ...window } = keyset('createdAt', 'asc', query);
  const page = toPage(await db.action.findMany({ ...window, include: withRequirements }));
  return { ...page, items: page.items.map(toAction) };
});

export const readAction = operation('policy.read', async (ctx, { key }: { key: string }) => {
  const [action] = await findActions(ctx, { key });
  if (!action) throw notFound('action', key);
  return action;
});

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

function toAction(row: Prisma.ActionGetPayload<{ include: typeof withRequirements }>): Action {
  const { key, irreversible, domainKey: domain, oncePerCase, readbackSeconds } = row;
  const requires = row.requires.map(({ sourceKey: source, scopesFrom, receipt }) => ({
    source,
    scopesFrom,
    receipt,
  }));
  return { key, irreversible, domain, oncePerCase, readbackSeconds, requires };
}
