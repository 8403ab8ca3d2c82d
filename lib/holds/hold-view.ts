import type { Actor } from '@/lib/core/actor';
import { HoldpointError, notFound } from '@/lib/core/error';
import { markOf } from '@/lib/core/mark';
import type { Context } from '@/lib/core/operation';
import type { Prisma } from '@/lib/db/client';
import { namedOwner, signersOf, speaksFor } from '@/lib/sources/authority';
import type { DomainView, Member } from '@/lib/sources/domain-schema';
import { findDomains } from '@/lib/sources/domains';
import { holdCode, type HoldView } from './schema';
import { decisionFor, holdTitle } from './words';

export const forView = {
  case: { select: { key: true } },
  operation: { select: { key: true } },
} satisfies Prisma.HoldInclude;

export type HoldRow = Prisma.HoldGetPayload<{ include: typeof forView }>;

/** The actions that an executor is limited to. Undefined for any other caller. */
export function ownActions(actor: Actor): string[] | undefined {
  return actor.kind === 'key' && actor.role === 'executor' ? actor.actions : undefined;
}

export function isAdmin(actor: Actor): boolean {
  return actor.kind === 'person' && actor.roles.includes('admin');
}

export async function findHold({ db, actor }: Context, id: string): Promise<HoldRow> {
  const row = await db.hold.findUnique({ where: { id }, include: forView });
  if (!row) throw notFound('hold', id);

  if (ownActions(actor)?.some((action) => row.actions.includes(action)) === false) {
    throw new HoldpointError('forbidden', "This hold blocks none of this key's actions.");
  }
  return row;
}

export async function viewHold(ctx: Context, row: HoldRow): Promise<HoldView> {
  return (await holdViewer(ctx, [row]))(row);
}

export async function viewHolds(ctx: Context, rows: HoldRow[]): Promise<HoldView[]> {
  return rows.length === 0 ? [] : rows.map(await holdViewer(ctx, rows));
}

/** Owners are looked up on each reading, so that a hold never names someone who has left. */
async function holdViewer(ctx: Context, rows: HoldRow[]): Promise<(row: HoldRow) => HoldView> {
  const domains = await findDomains(ctx, [...new Set(rows.flatMap((row) => row.domainKey ?? []))]);
  const admin = rows.some((row) => !row.domainKey) ? await firstAdmin(ctx) : null;

  return (row) => {
    const code = holdCode.parse(row.code);
    const domain = domains.find(({ key }) => key === row.domainKey);
    const owner = domain ? ownerOf(row, domain) : admin;
    const { declineReason: reason, declinedByName: by, declinedAt: at } = row;
    return {
      ...row,
      code,
      case: row.case.key,
      decision: decisionFor(code),
      title: holdTitle(code, row.scope || row.sourceKey || row.actions.join(', ')),
      source: row.sourceKey,
      scope: row.scope || null,
      operationId: row.operation?.key ?? null,
      domain: row.domainKey,
      owner: owner?.email ?? null,
      ownerName: owner?.name ?? null,
      mine: domain ? speaksFor(ctx.actor, domain) : isAdmin(ctx.actor),
      url: `${ctx.url}/holds/${row.id}`,
      openedBy: row.openedByName,
      overdue: row.status === 'open' && !at && row.dueAt !== null && row.dueAt < ctx.now,
      declined: reason && by && at ? { reason, by, at } : null,
      markedFalse: markOf(row),
      closedBy: row.closedByName,
    };
  };
}

/** Those who could lift it. Whoever wrote its record cannot sign that. */
export function candidatesFor({ authorId }: HoldRow, domain: DomainView): Member[] {
  return signersOf(domain).filter(({ id }) => id !== authorId);
}

function ownerOf(row: HoldRow, domain: DomainView): Member | undefined {
  const candidates = candidatesFor(row, domain);
  const assignee = candidates.find(({ email }) => email === row.assigneeEmail);
  return assignee ?? candidates[0] ?? namedOwner(domain);
}

function firstAdmin({ db }: Context): Promise<{ email: string; name: string } | null> {
  return db.person.findFirst({
    where: { roles: { has: 'admin' }, disabledAt: null },
    orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
  });
}
