import type { Db } from '@/lib/db/client';
import { eventHash, GENESIS_HASH } from '@/lib/events/chain';
import { payloadDigest } from '@/lib/events/payload';

/** Recomputes the whole chain, and gives the sequence of each event that does not fit. */
export async function brokenLinks(db: Db): Promise<number[]> {
  const events = await db.event.findMany({
    include: { payload: true },
    orderBy: { sequence: 'asc' },
  });
  return events
    .filter((event, index) => {
      const { salt, text, digest } = event.payload;
      const previous = events[index - 1]?.hash ?? GENESIS_HASH;
      const isIntact =
        event.sequence === BigInt(index + 1) &&
        event.hash === eventHash(previous, event, digest) &&
        (text === null || digest === payloadDigest(salt ?? '', text));
      return !isIntact;
    })
    .map(({ sequence }) => Number(sequence));
}
