import type { Subject } from '@/lib/accuracy/estimate';
import type { Context } from '@/lib/core/operation';
import { Prisma } from '@/lib/db/client';
import { sampleCutoff, utcDay, windowStart } from '@/lib/documents/periods';
import type { ScorePair, Shape } from './measure-agreement';
import type { SecondReviews } from './schema';

const { sql } = Prisma;

export interface Place {
  documentType: string;
  segment: string;
}

export interface Rollups {
  shapes: (Shape & Place)[];
  scores: (ScorePair & Place)[];
}

/** The window's rollups of these subjects, of which no two may share a type. */
export async function queryRollups({ db, now }: Context, subjects: Subject[]): Promise<Rollups> {
  const inWindow = sql`${joinSubjects(subjects)} WHERE day >= ${utcDay(windowStart(now))}::date`;
  return {
    shapes: await db.$queryRaw`
      SELECT "documentType", segment, agreeing, differing, sum(documents)::int AS documents
      FROM "AgreementRollup" ${inWindow}
      GROUP BY "documentType", segment, agreeing, differing`,
    scores: await db.$queryRaw`
      SELECT "documentType", segment, first::text, second::text, sum(count)::int AS count
      FROM "ScorePairRollup" ${inWindow}
      GROUP BY "documentType", segment, first, second`,
  };
}

/** Each part reads one stretch of the index on a review's status, kind and age. */
export function querySecondReviews(
  { db, now }: Context,
  subjects: Subject[],
): Promise<(SecondReviews & Pick<Place, 'documentType'>)[]> {
  const since = windowStart(now);
  return db.$queryRaw`
    SELECT "documentType",
      count(*) FILTER (WHERE state = 'pending')::int AS pending,
      count(*) FILTER (WHERE state = 'disputed')::int AS disputed,
      count(*) FILTER (WHERE state = 'settled' AND "receivedAt" > ${since})::int AS settled
    FROM (
      SELECT "documentId", 'pending' AS state FROM "Review"
      WHERE status = 'pending' AND kind = 'second' AND "createdAt" > ${sampleCutoff(now)}
      UNION ALL
      SELECT "documentId", 'disputed' FROM "Review"
      WHERE status = 'pending' AND kind = 'settlement'
      UNION ALL
      SELECT "documentId", 'settled' FROM "Review"
      WHERE status = 'submitted' AND kind = 'settlement' AND "createdAt" > ${since}
    ) AS review JOIN "Sample" USING ("documentId") ${joinSubjects(subjects)}
    GROUP BY "documentType"`;
}

function joinSubjects(subjects: Subject[]): Prisma.Sql {
  return sql`JOIN jsonb_to_recordset(${JSON.stringify(subjects)}::jsonb)
    AS subject ("documentType" text, extractor text) USING ("documentType", extractor)`;
}
