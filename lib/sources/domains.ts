import type { PersonActor } from '@/lib/core/actor';
import { type FieldError, notFound } from '@/lib/core/error';
import { type Context, operation } from '@/lib/core/operation';
import { keyset, type PageQuery } from '@/lib/core/paging';
import type { Row } from '@/lib/db/client';
import type { DomainView, Member } from './domain-schema';

export const listDomains = operation('policy.read', async (ctx, query: PageQuery) => {
  const { toPage, ...window } = keyset('createdAt', 'asc', query);
  const page = toPage(await ctx.db.domain.findMany(window));
  const domains = await findDomains(
    ctx,
    page.items.map(({ key }) => key),
  );
  return { ...page, items: domains };
});

export const readDomain = operation('policy.read', (ctx, { key }: { key: string }) =>
  findDomain(ctx, key),
);

export async function findDomain(ctx: Context, key: string): Promise<DomainView> {
  const [domain] = await findDomains(ctx, [key]);
  if (!domain) throw notFound('domain', key);
  return domain;
}

export async function checkDomain({ db }: Context, key: string | null): Promise<FieldError[]> {
  if (key === null || (await db.domain.findUnique({ where: { key } }))) return [];
  return [{ pointer: '/domain', detail: `There is no domain "${key}". Declare it first.` }];
}

/** With their people as they stand now, since roles change apart from policy. */
export async function findDomains({ db, now }: Context, keys: string[]): Promise<DomainView[]> {
  const rows = await db.domain.findMany({
    where: { key: { in: keys } },
    include: { members: { orderBy: { position: 'asc' } } },
    orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
  });
  const emails = rows.flatMap(({ members }) => members.map(({ email }) => email));
  const people = await db.person.findMany({ where: { email: { in: emails } } });

  return rows.map((row) => {
    const members = row.members.map((member): Member => {
      const { email, role, startsAt: from, endsAt: until } = member;
      const person = people.find((each) => each.email === email);
      const obstacle = obstacleOf(email, person) ?? outOfTerm(member, now);
      const { id = null, name = null } = person ?? {};
      return { id, email, name, role, from, until, obstacle };
    });
    const emailsOf = (role: Member['role']): string[] =>
      members.filter((member) => member.role === role).map(({ email }) => email);
    return {
      key: row.key,
      owners: emailsOf('owner'),
      deputies: emailsOf('deputy'),
      answerSeconds: row.answerSeconds,
      members,
      warnings: warningsOf(members),
    };
  });
}

/** The keys of the domains that a person can sign for now. */
export async function ownDomains({ db, now }: Context, person: PersonActor): Promise<string[]> {
  if (!person.roles.includes('owner')) return [];
  const seats = await db.domainMember.findMany({ where: { email: person.email } });
  return seats.filter((seat) => !outOfTerm(seat, now)).map(({ domainKey }) => domainKey);
}

function outOfTerm({ email, startsAt, endsAt }: Row.DomainMember, now: Date): string | null {
  if (startsAt && now < startsAt) return `The term of ${email} has not begun.`;
  if (endsAt && now >= endsAt) return `The term of ${email} has ended.`;
  return null;
}

function obstacleOf(email: string, person: Row.Person | undefined): string | null {
  if (!person) return `${email} is not on this desk yet. Add them with the owner role.`;
  if (person.disabledAt) return `${email} is disabled. Enable them, or name someone else.`;
  if (!person.roles.includes('owner')) return `${email} lacks the owner role. Give it to them.`;
  return null;
}

function warningsOf(members: Member[]): string[] {
  const obstacles = members.flatMap(({ obstacle }) => obstacle ?? []);
  const nobody = obstacles.length === members.length;
  return nobody ? ['Nobody can sign for this domain.', ...obstacles] : obstacles;
}
