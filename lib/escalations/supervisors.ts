import { isThere } from '@/lib/access/presence';
import { activeSupervisor } from '@/lib/approvals/rules';
import { invalid } from '@/lib/core/error';
import { actingPerson, operation } from '@/lib/core/operation';
import { keyset, type PageQuery } from '@/lib/core/paging';
import type { Row } from '@/lib/db/client';
import type { Transaction } from '@/lib/events/transact';
import { unfinishedStatuses } from './words';

export type Recipient = Pick<Row.Person, 'id' | 'name'>;

export const listSupervisors = operation('escalations.work', async (ctx, query: PageQuery) => {
  const { toPage, where, ...window } = keyset('createdAt', 'asc', query);
  const held = { where: { status: { in: [...unfinishedStatuses] } } };
  const rows = await ctx.db.person.findMany({
    ...window,
    where: { ...where, ...activeSupervisor },
    include: { presence: true, _count: { select: { escalations: held } } },
  });
  const page = toPage(rows);
  const items = page.items.map((person) => ({
    ...person,
    there: isThere(person.presence, ctx.now),
    holds: person._count.escalations,
  }));
  return { ...page, items };
});

/** Keeps the recipient's access as it is until the commit. Call it before locking a case. */
export async function lockRecipient(tx: Transaction, idOrEmail: string): Promise<Recipient> {
  const [recipient] = await tx.db.$queryRaw<Recipient[]>`
    SELECT id, name FROM "Person"
    WHERE (id = ${idOrEmail} OR email = ${idOrEmail.toLowerCase()})
      AND 'supervisor' = ANY(roles) AND "disabledAt" IS NULL
    FOR SHARE`;
  if (!recipient) {
    throw invalid({ pointer: '/to', detail: 'No active supervisor has this id or address.' });
  }
  if (recipient.id === actingPerson(tx).id) {
    throw invalid({ pointer: '/to', detail: 'Choose someone other than yourself.' });
  }
  return recipient;
}
