import { HoldpointError, refuseIfErased } from '@/lib/core/error';
import { operation } from '@/lib/core/operation';
import { transact } from '@/lib/events/transact';
import { recognisePage } from '@/lib/files/recognise-page';
import { forgetIfUnused, readFile, storeFile } from '@/lib/files/stored-files';
import { findDocument, findFile } from './document-view';

export const attachFile = operation(
  'documents.send',
  async (ctx, { id: given, bytes }: { id: string; bytes: Uint8Array }) => {
    const { id, key, caseId } = await findDocument(ctx, given);
    const mediaType = await recognisePage(bytes);

    return transact(ctx, async (tx) => {
      const [locked] = await tx.db.$queryRaw<[{ erasedAt: Date | null }]>`
        SELECT "erasedAt" FROM "Document" WHERE id = ${id} FOR KEY SHARE`;
      refuseIfErased('document', locked);
      const file = await storeFile(tx, bytes, mediaType);
      const before = await findFile(tx, key);
      if (before?.digest === file.digest) return file;

      if (before) {
        // Whoever is reviewing it has been comparing with another page.
        await tx.db.review.updateMany({
          where: { document: { key }, status: 'pending' },
          data: { version: { increment: 1 } },
        });
      }
      const link = { digest: file.digest, attachedAt: tx.now };
      await tx.db.documentFile.upsert({
        where: { documentKey: key },
        create: { documentKey: key, ...link },
        update: link,
      });
      // Nothing would lead an erasure to the page that was replaced.
      if (before) await forgetIfUnused(tx, [before.digest]);
      tx.emit({
        type: 'document.file_attached',
        subjectId: id,
        caseId: caseId ?? undefined,
        data: { id: key, ...file },
      });
      return file;
    });
  },
);

export const readDocumentFile = operation('documents.read', async (ctx, { id }: { id: string }) => {
  const { key } = await findDocument(ctx, id);
  const file = await findFile(ctx, key);
  if (file) return { bytes: await readFile(ctx, file), mediaType: file.mediaType };
  throw new HoldpointError('not_found', `"${key}" has no file. PUT one to this address.`);
});
