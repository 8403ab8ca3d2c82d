import type { z } from 'zod';
import { type Context, operation } from '@/lib/core/operation';
import { type Page, type Position, toCursor } from '@/lib/core/paging';
import { requirePermission } from '@/lib/core/permissions';
import { Prisma } from '@/lib/db/client';
import { isCounted } from '@/lib/documents/labels/counted';
import { sampleCutoff, windowStart } from '@/lib/documents/periods';
import { isSecondLook } from '@/lib/documents/second-look';
import type { ErrorsQuery, wrongValue } from './detail-schema';
import type { Subject } from './estimate';
import { findSubjects } from './find-subjects';

const { sql, join } = Prisma;

const SHOWN_CHARACTERS = 300;

type WrongValue = z.input<typeof wrongValue>;

/** The wrong values that the figures count, latest arrival first. */
export const listErrors = operation(
  'accuracy.read',
  async (ctx, query: ErrorsQuery): Promise<Page<WrongValue>> => {
    // Unlike the figures, these are the contents of documents.
    requirePermission(ctx.actor, 'documents.read');
    const subjects = await findSubjects(ctx, query);
    if (subjects.length === 0) return { items: [], nextCursor: null };

    const pages = subjects.map((subject) => pageOfSubject(ctx, subject, query));
    const rows = await ctx.db.$queryRaw<(WrongValue & { place: string })[]>`
      SELECT d.key AS id, e."documentType", nullif(e.extractor, '') AS extractor, f.name, e.segment,
        e.kind, left(f.value, ${SHOWN_CHARACTERS}) AS value,
        left(coalesce(f.truth, f.correction), ${SHOWN_CHARACTERS}) AS truth,
        f.confidence, e.accepted, e."receivedAt", e."documentId" || ' ' || e.position AS place
      FROM (SELECT * FROM (${join(pages, ' UNION ALL ')}) AS e ${firstOf(query)}) AS e
        JOIN "Document" d ON d.id = e."documentId"
        JOIN "Field" f ON f."documentId" = e."documentId" AND f.position = e.position
      ${firstOf(query)}`;

    const items = rows.slice(0, query.limit);
    const last = rows.length > query.limit ? items.at(-1) : undefined;
    return { items, nextCursor: last ? toCursor({ at: last.receivedAt, id: last.place }) : null };
  },
);

function firstOf({ limit }: ErrorsQuery): Prisma.Sql {
  return sql`ORDER BY e."receivedAt" DESC, e."documentId" DESC, e.position DESC LIMIT ${limit + 1}`;
}

function pageOfSubject(ctx: Context, subject: Subject, query: ErrorsQuery): Prisma.Sql {
  const { now } = ctx;
  const { basis, segment, kind, bin, accepted, from, to, cursor } = query;
  const conditions = [
    sql`basis = ${basis}::"Basis"`,
    sql`"documentType" = ${subject.documentType} AND extractor = ${subject.extractor}`,
    isCounted(subject.documentType, sql`e."receivedAt" <= ${sampleCutoff(now)}`, now),
    sql`NOT ${isSecondLook(ctx, sql`"documentId"`)}`,
    basis === 'production' && sql`"receivedAt" > ${windowStart(now)}`,
    segment && sql`segment = ${segment}`,
    kind && sql`kind = ${kind}::"ErrorKind"`,
    bin !== undefined && sql`bin = ${bin}`,
    accepted !== undefined && sql`accepted = ${accepted}`,
    from && sql`"receivedAt" >= ${from}`,
    to && sql`"receivedAt" < ${to}`,
    cursor && past(cursor),
  ];
  return sql`(
    SELECT * FROM "LabelError" e WHERE ${join(conditions.filter(Boolean), ' AND ')}
    ${firstOf(query)})`;
}

function past({ at, id }: Position): Prisma.Sql {
  const [, documentId = id, position = '0'] = /^(\S+) (\d{1,4})$/.exec(id) ?? [];
  return sql`("receivedAt", "documentId", position) < (${at}, ${documentId}, ${Number(position)})`;
}
