import { operation } from '@/lib/core/operation';
import type { DraftSubjects } from './schema';

/** Drafts live in people's browsers. Each asks which of its subjects are gone, and drops those drafts. */
export const findGone = operation(
  'desk.browse',
  async ({ db }, { cases, documents, ids }: DraftSubjects) => {
    const [gone] = await db.$queryRaw<[DraftSubjects]>`
    SELECT
      ARRAY(SELECT name FROM unnest(${cases}::text[]) AS name WHERE NOT EXISTS (SELECT FROM "Case" WHERE key = name)) AS cases,
      ARRAY(SELECT name FROM unnest(${documents}::text[]) AS name WHERE NOT EXISTS (SELECT FROM "Document" WHERE key = name)) AS documents,
      ARRAY(
        SELECT "subjectId" FROM "Event" e JOIN "Case" c ON c.id = e."caseId"
        WHERE "subjectId" = ANY(${ids}::text[]) AND c."erasedAt" IS NOT NULL
        UNION SELECT p.id FROM "Proposal" p JOIN "Case" c ON c.id = p."caseId"
        WHERE p.id = ANY(${ids}::text[]) AND c."erasedAt" IS NOT NULL
        UNION SELECT r.id FROM "Review" r JOIN "Document" d ON d.id = r."documentId"
        WHERE r.id = ANY(${ids}::text[]) AND d."erasedAt" IS NOT NULL) AS ids`;
    return gone;
  },
);
