import { isDeepStrictEqual } from 'node:util';
import { lockPeople } from '@/lib/access/person';
import { invalid } from '@/lib/core/error';
import { callerKey } from '@/lib/core/fields';
import { newId } from '@/lib/core/ids';
import { type Context, operation } from '@/lib/core/operation';
import { orInvalid, validate } from '@/lib/core/validate';
import { Prisma, type Row } from '@/lib/db/client';
import { transact } from '@/lib/events/transact';
import { MAX_TEAMS, type Team, type TeamSettings } from './schema';
import { findTeam, toTeamView, withMembers } from './team-view';

/** Deadlines that have been set stay as they are. */
export const putTeam = operation('teams.manage', (ctx, input: TeamSettings & { key: string }) => {
  const key = orInvalid(validate(callerKey, input.key, ['key']));
  const settings = {
    name: input.name ?? key,
    timeZone: input.timeZone,
    hours: input.hours ?? Prisma.DbNull,
    closedDays: [...new Set(input.closedDays)].sort(),
  };

  return transact(ctx, async (tx) => {
    await lockPeople(tx);
    const people = await findMembers(tx, input);
    const where = { activeKey: key };
    const stored = await tx.db.team.findUnique({ where, include: withMembers });
    if (!stored) await requireRoom(tx);

    const { id } = await tx.db.team.upsert({
      where,
      create: { id: newId('team'), key, activeKey: key, createdAt: tx.now, ...settings },
      update: settings,
    });
    await tx.db.teamMember.deleteMany({ where: { teamId: id } });
    await tx.db.teamMember.createMany({
      data: people.map((each) => ({
        teamId: id,
        personId: each.id,
        lead: each.email === input.lead,
      })),
    });

    const team = toTeamView(await findTeam(tx, key));
    const [before, after] = [stored && settingsOf(toTeamView(stored)), settingsOf(team)];
    if (!isDeepStrictEqual(before, after)) {
      const type = before ? 'team.changed' : 'team.added';
      tx.emit({ type, subjectId: id, data: { key, name: team.name, before, after } });
    }
    return team;
  });
});

/** The lead is a member, whether listed or not. */
async function findMembers({ db }: Context, settings: TeamSettings): Promise<Row.Person[]> {
  const named = settings.members.map((email, index) => ({ email, pointer: `/members/${index}` }));
  if (settings.lead) named.push({ email: settings.lead, pointer: '/lead' });

  const people = await db.person.findMany({
    where: { email: { in: named.map(({ email }) => email) } },
  });
  const errors = named
    .filter(({ email }) => !people.some((person) => person.email === email))
    .map(({ email, pointer }) => ({
      pointer,
      detail: `${email} is not on this desk. Add them as a supervisor first.`,
    }));
  if (errors.length > 0) throw invalid(...errors);
  return people;
}

async function requireRoom({ db }: Context): Promise<void> {
  if ((await db.team.count({ where: { removedAt: null } })) < MAX_TEAMS) return;
  throw invalid({ pointer: '', detail: `A desk may have ${MAX_TEAMS} teams. Remove one first.` });
}

function settingsOf({ name, members, lead, timeZone, hours, closedDays }: Team): TeamSettings {
  const emails = members.map(({ email }) => email).sort();
  return { name, members: emails, lead: lead?.email ?? null, timeZone, hours, closedDays };
}
