import { notFound } from '@/lib/core/error';
import { type Context, operation } from '@/lib/core/operation';
import { keyset, type PageQuery } from '@/lib/core/paging';
import type { Row } from '@/lib/db/client';
import type { Domain, Member } from './schema';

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

export async function findDomain(ctx: Context, key: string): Promise<Domain> {
  const [domain] = await findDomains(ctx, [key]);
  if (!domain) throw notFound('domain', key);
  return domain;
}

/** With their people as they stand now, since roles change apart from policy. */
export async function findDomains({ db }: Context, keys: string[]): Promise<Domain[]> {
  const rows = await db.domain.findMany({
    where: { key: { in: keys } },
    include: { members: { orderBy: { position: 'asc' } } },
    orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
  });
  const emails = rows.flatMap(({ members }) => members.map(({ email }) => email));
  const people = await db.person.findMany({ where: { email: { in: emails } } });

  return rows.map((row) => {
    const members = row.members.map(({ email, role }): Member => {
      const person = people.find((each) => each.email === email);
      return { email, role, name: person?.name ?? null, obstacle: obstacleOf(email, person) };
    });
    const emailsOf = (role: Member['role']): string[] =>
      members.filter((member) => member.role === role).map(({ email }) => email);
    return {
      key: row.key,
      owners: emailsOf('owner'),
      deputies: emailsOf('deputy'),
      members,
      warnings: warningsOf(members),
    };
  });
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
