import { operation } from '@/lib/core/operation';
import { waitFor } from '@/lib/events/wait-for';
import { findDocument, viewDocument } from './document-view';
import type { DocumentQuery } from './schema';

export const readDocument = operation(
  'documents.read',
  async (ctx, input: DocumentQuery & { id: string }) => {
    const { id } = await findDocument(ctx, input.id, input.extractor);
    return waitFor(ctx, {
      subjectId: id,
      seconds: input.wait,
      read: () => viewDocument(ctx, id),
      until: ({ status }) => status !== 'in_review',
    });
  },
);
