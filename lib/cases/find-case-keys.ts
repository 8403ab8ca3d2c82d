import { operation } from '@/lib/core/operation';
import { escapeLike } from '@/lib/db/escape-like';

const MOST_KEYS = 8;

/** The shortest come first, so a whole key is never crowded out by those that contain it. */
export const findCaseKeys = operation('desk.browse', async ({ db }, { q }: { q: string }) => {
  const rows = await db.$queryRaw<{ key: string }[]>`
    SELECT key FROM "Case" WHERE lower(key) LIKE lower(${`%${escapeLike(q)}%`})
    ORDER BY length(key), "createdAt" DESC, key LIMIT ${MOST_KEYS}`;
  return { keys: rows.map(({ key }) => key) };
});
