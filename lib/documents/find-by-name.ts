import { operation } from '@/lib/core/operation';
import { Prisma, type Queries } from '@/lib/db/client';
import type { NamedDocument, NamesQuery } from './names-schema';

/** A name that more documents have, such as that of a large table, is not the name of a page. */
const MOST_PER_NAME = 500;

/** The documents whose id or origin is one of the names, with or without an extension. */
export const findDocumentsByName = operation(
  'documents.send',
  async ({ db }, { names }: NamesQuery): Promise<{ items: NamedDocument[] }> => {
    // The indexes know the letter case of ASCII alone, in every locale.
    const spellings = names.flatMap((name) => [name, name.toLowerCase(), name.toUpperCase()]);
    const byId = await findIn(db, 'key', spellings);
    const byOrigin = await findIn(db, 'origin', spellings);
    return { items: [...byId, ...byOrigin] };
  },
);

function findIn(db: Queries, name: 'key' | 'origin', names: string[]): Promise<NamedDocument[]> {
  // The same words as the indexes Document_key_lower_idx and Document_origin_lower_idx.
  const column = Prisma.raw(`lower(${name} COLLATE "C")`);
  const enough = MOST_PER_NAME + 1;
  return db.$queryRaw<NamedDocument[]>`
    SELECT DISTINCT found.key AS id, found.origin, file.digest AS "fileDigest"
    FROM (
      SELECT DISTINCT lower(given COLLATE "C") AS name
      FROM jsonb_array_elements_text(${JSON.stringify(names)}::jsonb) AS given) AS wanted
    CROSS JOIN LATERAL (
      SELECT *, count(*) OVER () AS total FROM (
        (SELECT key, origin FROM "Document" WHERE ${column} = name LIMIT ${enough})
        UNION ALL
        (SELECT key, origin FROM "Document"
          WHERE ${column} > name || '.' AND ${column} < name || '/'
          ORDER BY ${column} LIMIT ${enough})) AS both_ways) AS found
    LEFT JOIN "DocumentFile" file ON file."documentKey" = found.key
    WHERE total <= ${MOST_PER_NAME}
    ORDER BY id`;
}
