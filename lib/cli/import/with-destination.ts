import { tidyDatabase } from '@/lib/db/tidy';
import { attachFile } from '@/lib/documents/document-file';
import { findDocumentsByName } from '@/lib/documents/find-by-name';
import { receiveDocuments } from '@/lib/documents/receive-documents';
import type { Destination } from '@/lib/importers/destination';
import { destinationWithKey } from '@/lib/importers/send-over-http';
import { deskAddress } from '../address';
import { readSettings } from '../settings';
import { withDesk } from '../with-desk';

// Tidying reads whole tables, so it is too slow to follow every write.
const DOCUMENTS_BETWEEN_TIDYING = 25_000;
const PAGE_BYTES_BETWEEN_TIDYING = 200 * 1024 * 1024;

/** With a key, the server. Otherwise the database itself. */
export function withDestination(work: (destination: Destination) => Promise<void>): Promise<void> {
  const key = process.env.HOLDPOINT_KEY?.trim();
  if (key) return work(destinationWithKey(deskAddress(readSettings(process.env)), key));

  return withDesk(async (ctx) => {
    let untidiness = 0;
    const beforeWriting = async (share: number): Promise<typeof ctx> => {
      untidiness += share;
      if (untidiness >= 1) {
        untidiness = 0;
        await tidyDatabase(ctx.db);
      }
      return { ...ctx, now: new Date() };
    };

    await work({
      findByName: async (names) => (await findDocumentsByName(ctx, { names })).items,
      async send(documents, more) {
        const share = documents.length / DOCUMENTS_BETWEEN_TIDYING;
        return receiveDocuments(await beforeWriting(share), { documents, more });
      },
      async attach(id, page) {
        const bytes = await page();
        const share = bytes.length / PAGE_BYTES_BETWEEN_TIDYING;
        await attachFile(await beforeWriting(share), { id, bytes });
      },
    });
    await tidyDatabase(ctx.db);
  });
}
