import type { Context } from '@/lib/core/operation';
import { Prisma } from '@/lib/db/client';

const { sql } = Prisma;

/** A value that more fields have is a date or an amount, not an identifier. */
const MOST_EXACT_MATCHES = 1000;

/** The documents that have `q` as their id, case key, origin or a whole value, found by index. */
export async function findExactMatches({ db }: Context, q: string): Promise<string[]> {
  const enough = MOST_EXACT_MATCHES + 1;
  const rows = await db.$queryRaw<{ id: string; isValue: boolean }[]>`
    (SELECT id, false AS "isValue" FROM "Document" WHERE key = ${q} LIMIT ${enough})
    UNION ALL
    (SELECT id, false FROM "Document"
      WHERE "caseId" = (SELECT id FROM "Case" WHERE key = ${q}) LIMIT ${enough})
    UNION ALL
    (SELECT id, true FROM "Document"
      WHERE lower(origin COLLATE "C") = lower(${q}::text COLLATE "C") LIMIT ${enough})
    UNION ALL
    (SELECT "documentId", true FROM "Field" WHERE ${isIdentifier('value', q)} LIMIT ${enough})
    UNION ALL
    (SELECT "documentId", true FROM "Field" WHERE ${isIdentifier('correction', q)} LIMIT ${enough})`;

  const few = (found: typeof rows): string[] =>
    found.length > MOST_EXACT_MATCHES ? [] : found.map(({ id }) => id);
  return [
    ...few(rows.filter(({ isValue }) => !isValue)),
    ...few(rows.filter(({ isValue }) => isValue)),
  ];
}

/** The same words as the indexes Field_value_identifier_idx and Field_correction_identifier_idx. */
function isIdentifier(name: 'value' | 'correction', q: string): Prisma.Sql {
  const column = Prisma.raw(name);
  return sql`octet_length(${column}) BETWEEN 4 AND 64 AND ${column} ~ '[0-9]'
    AND lower(${column} COLLATE "C") = lower(${q}::text COLLATE "C")`;
}

/** On a row of Field. */
export function fieldContains(q: string): Prisma.Sql {
  const pattern = toPattern(q);
  return sql`(value ~ ${pattern} OR correction ~ ${pattern})`;
}

/** On a row `d` of Document. With EXISTS, the planner may choose to read every field of the desk. */
export function documentContains(q: string): Prisma.Sql {
  const pattern = toPattern(q);
  return sql`(d.key ~ ${pattern} OR d.origin ~ ${pattern}
    OR (SELECT key ~ ${pattern} FROM "Case" WHERE id = d."caseId")
    OR (SELECT true FROM "Field" WHERE "documentId" = d.id AND ${fieldContains(q)} LIMIT 1))`;
}

/** Spells out both cases of each letter, since ILIKE knows only those of the database's locale. */
function toPattern(q: string): string {
  return q.replace(/\s+|./gsu, (piece) => {
    if (piece.trim() === '') return '[\\s\u00A0\u202F]+';
    const cases = new Set([piece, piece.toLowerCase(), piece.toUpperCase()]);
    const letters = [...cases].filter((letter) => [...letter].length === 1);
    if (letters.length > 1) return `[${letters.join('')}]`;
    return piece.replace(/[\\^$.*+?()[\]{}|]/, '\\$&');
  });
}
