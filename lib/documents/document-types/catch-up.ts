import type { Context } from '@/lib/core/operation';
import { lockTypes } from '../lock-types';
import { transact, type Transaction } from '@/lib/events/transact';
import { rulesOf, withRules } from './read-rules';
import { refreshRepeatKeys } from './repeats';
import { rescore } from './rescore';

// Changed rules reach stored documents a page at a time. The type keeps how far they have come,
// so the work survives a restart, and no transaction holds up arrivals for long.

export const DOCUMENTS_A_PAGE = 500;
const PAGES_A_TURN = 4;

/** For a timer: a few pages, if any type is behind. */
export async function advanceTypes(ctx: Context): Promise<void> {
  for (let page = 0; page < PAGES_A_TURN; page += 1) {
    const behind = await ctx.db.documentType.findFirst({
      where: { OR: [{ rekeyedTo: { not: null } }, { rescoredTo: { not: null } }] },
      select: { name: true },
    });
    if (!behind) return;
    await transact(ctx, (tx) => catchUpOnePage(tx, behind.name));
  }
}

export async function catchUpOnePage(tx: Transaction, name: string): Promise<void> {
  await lockTypes(tx, [name]);
  const type = await tx.db.documentType.findUniqueOrThrow({ where: { name }, include: withRules });

  const rekeyedTo = await workOnPage(tx, name, type.rekeyedTo, (ids) => refreshRepeatKeys(tx, ids));
  const rescoredTo = await workOnPage(tx, name, type.rescoredTo, (ids) =>
    rescore(tx, ids, { name, rules: rulesOf(type) }),
  );
  await tx.db.documentType.update({ where: { name }, data: { rekeyedTo, rescoredTo } });
}

/** Returns the serial to go on from, or null after the last page. */
async function workOnPage(
  { db }: Transaction,
  name: string,
  after: bigint | null,
  work: (ids: string[]) => Promise<void>,
): Promise<bigint | null> {
  if (after === null) return null;

  const page = await db.$queryRaw<{ id: string; serial: bigint }[]>`
    (SELECT id, serial FROM "Document" WHERE "documentType" = ${name} AND serial > ${after}
      ORDER BY serial LIMIT ${DOCUMENTS_A_PAGE})
    UNION
    (SELECT id, serial FROM "Document" WHERE "correctedType" = ${name} AND serial > ${after}
      ORDER BY serial LIMIT ${DOCUMENTS_A_PAGE})
    ORDER BY serial LIMIT ${DOCUMENTS_A_PAGE}`;
  await work(page.map(({ id }) => id));
  return page[DOCUMENTS_A_PAGE - 1]?.serial ?? null;
}
