import type { Transaction } from '@/lib/events/transact';

/** Leaves the accepted samples among these to the drift watch's timer. Their type must be locked. */
export async function observeLater({ db, now }: Transaction, documentIds: string[]): Promise<void> {
  await db.$executeRaw`
    INSERT INTO "DriftBacklog" ("documentId", "dueAt")
    SELECT d.id, ${now} FROM "Sample" s JOIN "Document" d ON d.id = s."documentId"
    WHERE d.id = ANY(${documentIds}::text[]) AND d.route = 'accepted'
    ON CONFLICT DO NOTHING`;
}
