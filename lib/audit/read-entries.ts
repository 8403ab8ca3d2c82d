import type { Queries, Prisma } from '@/lib/db/client';
import { GENESIS_HASH } from '@/lib/events/chain';
import type { LogEntry } from './schema';

/** A batch's event can hold a megabyte. */
const PAGE = 100;

const payload = { select: { digest: true, salt: true, text: true } } as const;

/** In pages, oldest first. Events never change, so this takes no transaction. */
export async function* readEntries(
  db: Queries,
  head: bigint,
  where: Prisma.EventWhereInput = {},
): AsyncGenerator<LogEntry[]> {
  for (let after = 0n; ;) {
    const rows = await db.event.findMany({
      where: { ...where, sequence: { gt: after, lte: head } },
      omit: { reach: true, payloadId: true },
      include: { payload },
      orderBy: { sequence: 'asc' },
      take: PAGE,
    });
    const last = rows.at(-1);
    if (!last) return;

    const before = await db.event.findMany({
      where: { sequence: { in: rows.map(({ sequence }) => sequence - 1n) } },
      select: { sequence: true, hash: true },
    });
    const signed = rows.filter(({ type }) => type === 'receipt.signed');
    const receipts =
      signed.length === 0
        ? []
        : await db.receipt.findMany({
            where: { id: { in: signed.map(({ subjectId }) => subjectId) } },
            select: { id: true, message: true, signature: true, payload },
          });

    const hashes = new Map(before.map(({ sequence, hash }) => [sequence, hash]));
    const receiptOf = new Map(receipts.map(({ id, ...receipt }) => [id, receipt]));
    yield rows.map((row) => ({
      ...row,
      sequence: Number(row.sequence),
      at: row.at.toISOString(),
      previous: hashes.get(row.sequence - 1n) ?? GENESIS_HASH,
      receipt: row.type === 'receipt.signed' ? receiptOf.get(row.subjectId) : undefined,
    }));
    after = last.sequence;
  }
}
