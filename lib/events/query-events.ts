import type { Actor } from '@/lib/core/actor';
import type { Context } from '@/lib/core/operation';
import { can } from '@/lib/core/permissions';
import type { Prisma } from '@/lib/db/client';
import type { EventContent } from './append-events';
import { catalogue, type EventName, eventNames, type Reach } from './catalogue';
import { findHiddenSubjects } from './hidden-subjects';
import { readPayload } from './payload';
import type { EventFilters, EventView, LogFilters } from './schema';

export const forEventView = {
  payload: { select: { text: true } },
  case: { select: { key: true } },
} satisfies Prisma.EventInclude;

export function readableTypes(actor: Actor): EventName[] {
  return eventNames.filter((name) => {
    const { readers, keptFrom } = catalogue[name];
    const isKept = keptFrom !== undefined && actor.kind !== 'system' && can(actor, keptFrom);
    return can(actor, readers) && !isKept;
  });
}

export async function queryEvents(
  ctx: Context,
  filters: EventFilters,
  range: Prisma.BigIntFilter<'Event'>,
  order: 'asc' | 'desc',
): Promise<EventView[]> {
  const rows = await ctx.db.event.findMany({
    where: { sequence: range, ...(await visibleEvents(ctx, filters)) },
    include: forEventView,
    orderBy: { sequence: order },
    take: filters.limit,
  });
  return rows.map(toEventView);
}

/** Every reader of the log comes through here, so that each sees only what their role may. */
export async function visibleEvents(
  ctx: Context,
  filters: LogFilters,
): Promise<Prisma.EventWhereInput> {
  const { actor } = ctx;
  const reach = reachOf(actor);
  const hidden = await findHiddenSubjects(ctx);
  return {
    type: { in: readableTypes(actor).filter((name) => isAskedFor(name, filters.type)) },
    reach: reach && { hasSome: reach },
    case: filters.case === undefined ? undefined : { key: filters.case },
    subjectId: filters.subject,
    NOT: hidden.map((subjectId) => ({ subjectId, type: { not: 'document.file_attached' } })),
    actorId: filters.actor,
    at: { gte: filters.from, lt: filters.to },
  };
}

export function toEventView(
  row: Prisma.EventGetPayload<{ include: typeof forEventView }>,
): EventView {
  const content = readPayload<EventContent>(row.payload);
  return {
    ...row,
    sequence: Number(row.sequence),
    actor: { kind: row.actorKind, id: row.actorId, name: content?.actorName ?? 'Erased' },
    case: row.case?.key ?? null,
    summary: content?.summary ?? 'Erased',
    data: content?.data ?? null,
  };
}

export function isAskedFor(name: EventName, asked: string | undefined): boolean {
  if (asked === undefined) return true;
  return asked.split(',').some((part) => `${name}.`.startsWith(`${part.trim()}.`));
}

function reachOf(actor: Actor): Reach[] | undefined {
  if (actor.kind !== 'key') return undefined;
  if (actor.role === 'connector') return actor.sources.map((key) => `source:${key}` as const);
  if (actor.role === 'executor') return actor.actions.map((key) => `action:${key}` as const);
  return undefined;
}
