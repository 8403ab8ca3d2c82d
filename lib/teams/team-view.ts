import { notFound } from '@/lib/core/error';
import { type Context, operation } from '@/lib/core/operation';
import { keyset, type PageQuery } from '@/lib/core/paging';
import type { Prisma, Row } from '@/lib/db/client';
import type { Calendar } from './business-hours';
import { shifts, type Team } from './schema';

export const withMembers = {
  members: { include: { person: true }, orderBy: { person: { name: 'asc' } } },
} satisfies Prisma.TeamInclude;

export const listTeams = operation('teams.read', async ({ db }, query: PageQuery) => {
  const { toPage, where, ...window } = keyset('createdAt', 'asc', query);
  const rows = await db.team.findMany({
    ...window,
    where: { ...where, removedAt: null },
    include: withMembers,
  });
  const page = toPage(rows);
  return { ...page, items: page.items.map(toTeamView) };
});

export const readTeam = operation('teams.read', async (ctx, { key }: { key: string }) =>
  toTeamView(await findTeam(ctx, key)),
);

type StoredTeam = Prisma.TeamGetPayload<{ include: typeof withMembers }>;

export async function findTeam({ db }: Context, key: string): Promise<StoredTeam> {
  const team = await db.team.findUnique({ where: { activeKey: key }, include: withMembers });
  if (!team) throw notFound('team', key);
  return team;
}

export function calendarOf({ timeZone, hours, closedDays }: Row.Team): Calendar {
  return { timeZone, hours: shifts.nullable().parse(hours), closedDays };
}

export function toTeamView(row: StoredTeam): Team {
  const members = row.members.map(({ person: { id, name, email, roles, disabledAt } }) => {
    return { id, name, email, active: !disabledAt && roles.includes('supervisor') };
  });
  const leadId = row.members.find(({ lead }) => lead)?.personId;
  const lead = members.find(({ id }) => id === leadId) ?? null;

  const warnings = members
    .filter(({ active }) => !active)
    .map(({ name }) => `${name} is not an active supervisor, and so takes no escalations.`);
  if (!lead?.active) warnings.push('With no active lead, overdue work climbs to every supervisor.');
  const { id, key, name } = row;
  return { id, key, name, members, lead, ...calendarOf(row), warnings };
}
