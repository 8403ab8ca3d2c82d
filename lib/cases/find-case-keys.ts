import { operation } from '@/lib/core/operation';

const MOST_KEYS = 8;

/** The shortest come first, so a whole key is never crowded out by those that contain it. */
export const findCaseKeys = operation('desk.browse', async ({ db }, { q }: { q: string }) => {
  const rows = await db.$queryRaw<{ key: string }[]>`
    SELECT key FROM "Case" WHERE strpos(lower(key), lower(${q})) > 0
    ORDER BY length(key), "createdAt" DESC, key LIMIT ${MOST_KEYS}`;
  return { keys: rows.map(({ key }) => key) };
});
