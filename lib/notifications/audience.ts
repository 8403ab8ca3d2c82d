import type { Context } from '@/lib/core/operation';
import type { Prisma } from '@/lib/db/client';
import { seatFinder } from '@/lib/evidence/judges';
import { type Audience, teamOrEveryone } from './news';

const withChoices = { notifications: true, teams: true } satisfies Prisma.PersonInclude;
export type Reachable = Prisma.PersonGetPayload<{ include: typeof withChoices }>;

export function findReachable({ db }: Context): Promise<Reachable[]> {
  return db.person.findMany({ where: { disabledAt: null }, include: withChoices });
}

export async function membersOf(
  ctx: Context,
  audience: Audience,
  people: Reachable[],
): Promise<Reachable[]> {
  const supervisors = people.filter(({ roles }) => roles.includes('supervisor'));
  switch (audience.kind) {
    case 'person':
      return supervisors.filter(({ id }) => id === audience.id);
    case 'emails':
      return people.filter(({ email }) => audience.emails.includes(email));
    case 'qa_leads':
      return people.filter(({ roles }) => roles.includes('qa_lead'));
    case 'team': {
      const team = supervisors.filter(({ teams }) =>
        teams.some(({ teamId }) => teamId === audience.id),
      );
      return teamOrEveryone(team, supervisors);
    }
    case 'judges': {
      const docket = { domains: audience.domains, ruledFor: [] };
      const owners = (await seatFinder(ctx, [docket]))(docket).map(({ owner }) => owner);
      return people.filter(
        (person) =>
          owners.includes(person.email) || (owners.includes(null) && supervisors.includes(person)),
      );
    }
  }
}
