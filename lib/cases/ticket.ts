import { isDeepStrictEqual } from 'node:util';
import { operation } from '@/lib/core/operation';
import type { Row } from '@/lib/db/client';
import { transact, type Transaction } from '@/lib/events/transact';
import type { Ticket } from './details-schema';
import { findCase, lockCase, lockCaseByKey } from './lock-case';

export const setTicket = operation(
  'cases.instruct',
  (ctx, { key, ...ticket }: Ticket & { key: string }) =>
    transact(ctx, async (tx) => {
      await storeTicket(tx, (await lockCaseByKey(tx, key)).id, ticket);
      return ticket;
    }),
);

export const removeTicket = operation('cases.instruct', (ctx, { key }: { key: string }) =>
  transact(ctx, async (tx) => {
    const { id } = await findCase(tx, key);
    await lockCase(tx, id);
    await storeTicket(tx, id, null);
    return { done: true as const };
  }),
);

export async function storeTicket(
  tx: Transaction,
  caseId: string,
  ticket: Ticket | null,
): Promise<void> {
  const where = { id: caseId };
  if (isDeepStrictEqual(ticketOf(await tx.db.case.findUniqueOrThrow({ where })), ticket)) return;

  const { url: ticketUrl = null, system: ticketSystem = null, id: ticketId = null } = ticket ?? {};
  await tx.db.case.update({ where, data: { ticketUrl, ticketSystem, ticketId } });
  tx.emit({ type: 'case.ticket_set', subjectId: caseId, caseId, data: { ticket } });
}

export function ticketOf(
  row: Pick<Row.Case, 'ticketUrl' | 'ticketSystem' | 'ticketId'>,
): Ticket | null {
  return row.ticketUrl ? { url: row.ticketUrl, system: row.ticketSystem, id: row.ticketId } : null;
}
