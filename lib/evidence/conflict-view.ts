import { notFound } from '@/lib/core/error';
import { storedJson } from '@/lib/core/json';
import type { Context } from '@/lib/core/operation';
import type { Prisma } from '@/lib/db/client';
import { findClaims, toClaims, withoutText } from './claim-view';
import { type Seat, seatFinder } from './judges';
import { bestFirst, suggest } from './rules/grades';
import { sidesOf, standingIn } from './rules/sides';
import type { ConflictView, EvidenceView, Flag, Withdrawal } from './schema';

export const forView = {
  case: { select: { key: true } },
  entries: { include: { citation: withoutText } },
  rulings: {
    include: { person: { select: { name: true } } },
    orderBy: { conflictVersion: 'desc' },
  },
} satisfies Prisma.ConflictInclude;

export type ConflictRow = Prisma.ConflictGetPayload<{ include: typeof forView }>;

export function flagOf({ flag }: ConflictRow): Flag | null {
  return flag ? storedJson<Flag>(flag) : null;
}

export async function findConflict({ db }: Context, id: string): Promise<ConflictRow> {
  const row = await db.conflict.findUnique({ where: { id }, include: forView });
  if (!row) throw notFound('conflict', id);
  return row;
}

export function findConflictsOn({ db }: Context, caseId: string): Promise<ConflictRow[]> {
  const orderBy = [{ createdAt: 'asc' as const }, { id: 'asc' as const }];
  return db.conflict.findMany({ where: { caseId }, include: forView, orderBy });
}

/** Conflicts are read first: claims are never removed, so each of theirs is then in `claims`. */
export async function readEvidence(ctx: Context, caseId: string): Promise<EvidenceView> {
  const conflicts = await viewConflicts(ctx, await findConflictsOn(ctx, caseId));
  return { conflicts, claims: await findClaims(ctx, { caseId }) };
}

export async function viewConflict(ctx: Context, row: ConflictRow): Promise<ConflictView> {
  return (await conflictViewer(ctx, [row]))(row);
}

export async function viewConflicts(ctx: Context, rows: ConflictRow[]): Promise<ConflictView[]> {
  return rows.length === 0 ? [] : rows.map(await conflictViewer(ctx, rows));
}

async function conflictViewer(
  ctx: Context,
  rows: ConflictRow[],
): Promise<(row: ConflictRow) => ConflictView> {
  const open = rows.filter(({ status }) => status === 'open');
  const seatsOf = await seatFinder(ctx, open);
  const holds = await ctx.db.hold.findMany({
    where: { status: 'open', conflictId: { in: open.map(({ id }) => id) } },
    select: { conflictId: true, refused: true },
  });

  return (row) => ({
    ...toView(row, row.status === 'open' ? seatsOf(row) : []),
    blocks: holds.find(({ conflictId }) => conflictId === row.id)?.refused ?? [],
    url: `${ctx.url}/conflicts/${row.id}`,
  });
}

function toView(row: ConflictRow, seats: Seat[]): Omit<ConflictView, 'blocks' | 'url'> {
  // A row and its relations are read one after another. Show exactly what this version had.
  const entries = row.entries.filter(({ version }) => version <= row.version);
  const contest = {
    claims: toClaims(entries.map(({ citation }) => citation)).sort(bestFirst),
    flag: flagOf(row),
  };
  const rulings = row.rulings
    .filter(({ conflictVersion }) => conflictVersion < row.version)
    .map((ruling) => ({
      ...ruling,
      standing: standingIn(contest, ruling.standingClaimIds),
      by: ruling.person.name,
      version: ruling.conflictVersion,
      ruledAt: ruling.createdAt,
      withdrawal: storedJson<Withdrawal | null>(ruling.withdrawal ?? 'null'),
    }));

  return {
    ...row,
    ...contest,
    case: row.case.key,
    suggested: suggest(sidesOf(contest))?.id ?? null,
    waitsFor: seats,
    mine: seats.some(({ mine }) => mine),
    reopened: row.status === 'open' && row.ruledAt !== null,
    ruling: row.status === 'ruled' ? (rulings[0] ?? null) : null,
    rulings,
  };
}
