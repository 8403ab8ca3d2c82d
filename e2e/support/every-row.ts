import type { Queries } from '@/lib/db/client';

/** Each table's rows as text, sorted. Bytes are shown as text too. */
export async function everyRow(db: Queries): Promise<Record<string, string[]>> {
  const tables = await db.$queryRaw<{ name: string }[]>`
    SELECT tablename::text AS name FROM pg_tables WHERE schemaname = 'public' AND tablename <> '_prisma_migrations'`;
  const contents: Record<string, string[]> = {};
  for (const { name } of tables) {
    const row =
      name === 'FileChunk'
        ? `concat(digest, position, encode(bytes, 'escape'))`
        : 'to_jsonb(each.*)::text';
    const rows = await db.$queryRawUnsafe<{ text: string }[]>(
      `SELECT ${row} AS text FROM "${name}" AS each`,
    );
    contents[name] = rows.map(({ text }) => text).sort();
  }
  return contents;
}
