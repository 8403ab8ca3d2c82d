import { type Context, operation } from '@/lib/core/operation';
import { requirePermission } from '@/lib/core/permissions';
import { Prisma } from '@/lib/db/client';
import { filterSql } from '../filter-sql';
import { select, type Selection } from '../find-documents';
import type { DocumentFilters } from '../schema';
import { findFieldNames } from './field-names';
import { writeCsv, writeJsonLines } from './formats';
import { labelsTable, toLabelled } from './labels';
import { readPages } from './read-pages';
import type { CsvOptions, LabelsQuery } from './schema';
import { rowPerDocument, rowPerField } from './tables';

const { sql } = Prisma;

export const exportJsonLines = operation('documents.read', async (ctx, query: DocumentFilters) => {
  const pages = readPages(ctx, await selectDocuments(ctx, query));
  return writeJsonLines(({ sourceText, ...document }) => document, pages);
});

export const exportFieldsCsv = operation(
  'documents.read',
  async (ctx, query: DocumentFilters & CsvOptions) =>
    writeCsv(rowPerField, readPages(ctx, await selectDocuments(ctx, query)), query),
);

export const exportDocumentsCsv = operation(
  'documents.read',
  async (ctx, query: DocumentFilters & CsvOptions) => {
    const selection = await selectDocuments(ctx, query);
    const table = rowPerDocument(await findFieldNames(ctx, selection));
    return writeCsv(table, readPages(ctx, selection), query);
  },
);

export const exportLabelsJsonLines = operation('documents.read', async (ctx, query: LabelsQuery) =>
  writeJsonLines(toLabelled, readPages(ctx, await selectLabelled(ctx, query))),
);

export const exportLabelsCsv = operation(
  'documents.read',
  async (ctx, query: LabelsQuery & CsvOptions) =>
    writeCsv(labelsTable, readPages(ctx, await selectLabelled(ctx, query)), query),
);

async function selectDocuments(ctx: Context, filters: DocumentFilters): Promise<Selection> {
  return select(ctx, await filterSql(ctx, filters), filters.q);
}

/** A document without one truth is left out, since it would be imported as new work to review. */
async function selectLabelled(ctx: Context, query: LabelsQuery): Promise<Selection> {
  if (query.samplesOnly) requirePermission(ctx.actor, 'reviews.read');

  const isSample = sql`EXISTS (SELECT FROM "Sample" WHERE "documentId" = d.id)`;
  const where = sql`${await filterSql(ctx, query)} AND ${await filterSql(ctx, { status: ['reviewed'] })}
    AND (SELECT true FROM "Field" WHERE "documentId" = d.id AND verdict <> 'unreadable' LIMIT 1)
    AND ${query.samplesOnly ? isSample : sql`true`}`;
  return select(ctx, where, query.q);
}
