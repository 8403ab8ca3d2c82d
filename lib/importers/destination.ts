import type { NamedDocument } from '@/lib/documents/names-schema';
import type { NewDocument, ReceivedBatch } from '@/lib/documents/schema';
import type { Page } from './pages/join-pages';

/** A desk of an earlier version answers without warnings. */
export type Answer = Pick<ReceivedBatch, 'documents' | 'errors'> & Partial<ReceivedBatch>;

/** `more` says whether the file goes on after this batch. */
export type SendBatch = (documents: NewDocument[], more?: boolean) => Promise<Answer>;

/** Where an import goes: through the API, straight into the database, or nowhere. */
export interface Destination {
  send: SendBatch;
  /** Throws a HoldpointError if it is the page that is at fault. */
  attach(id: string, page: Page): Promise<void>;
  findByName(names: string[]): Promise<NamedDocument[]>;
}

/** For a preview. It only reads from the desk, so it cannot tell what is there already. */
export function dryRun({ findByName }: Pick<Destination, 'findByName'>): Destination {
  return {
    findByName,
    attach: () => Promise.resolve(),
    send: async (documents) => ({
      errors: [],
      documents: documents.map(({ id, documentType, fields }, index) => {
        const route = fields.some(({ truth }) => truth !== undefined) ? 'validation' : 'review';
        return { index, id, documentType, route, reasons: [], duplicate: false };
      }),
    }),
  };
}
