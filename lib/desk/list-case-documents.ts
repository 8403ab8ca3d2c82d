import { findCase } from '@/lib/cases/lock-case';
import { operation } from '@/lib/core/operation';
import { keyset, type PageQuery } from '@/lib/core/paging';
import { findBlindSpots } from '@/lib/documents/document-view';

export const listCaseDocuments = operation(
  'documents.read',
  async (ctx, query: PageQuery & { key: string }) => {
    const { id: caseId } = await findCase(ctx, query.key);
    const { toPage, where, ...window } = keyset('receivedAt', 'desc', query);
    const page = toPage(
      await ctx.db.document.findMany({
        ...window,
        where: { ...where, caseId },
        omit: { sourceText: true },
        include: { sample: true },
      }),
    );
    const isBlindTo = await findBlindSpots(ctx);
    const items = page.items.map((row) => ({
      id: row.key,
      documentType: row.documentType,
      extractor: row.extractor || null,
      status: isBlindTo(row) ? ('in_review' as const) : row.status,
      receivedAt: row.receivedAt,
    }));
    return { ...page, items };
  },
);
