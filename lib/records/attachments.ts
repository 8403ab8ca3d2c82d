import { fileTypeFromBuffer } from 'file-type';
import { HoldpointError, notFound } from '@/lib/core/error';
import { type Context, operation } from '@/lib/core/operation';
import { DAY, later } from '@/lib/core/time';
import { transact } from '@/lib/events/transact';
import { readFile, storeFile } from '@/lib/files/stored-files';
import { findVersion } from './find-version';

const BYTES = 'application/octet-stream';

/** It becomes evidence once a record's `content.attachments` names its digest. */
export const uploadAttachment = operation(
  'records.write',
  async (ctx, { bytes }: { bytes: Uint8Array }) => {
    if (bytes.length === 0) {
      throw new HoldpointError('invalid', 'This file is empty. Send its bytes as the whole body.');
    }
    // The same bytes may come again as a document's page, which is shown by its type.
    const type = await fileTypeFromBuffer(bytes).catch(() => undefined);

    return transact(ctx, async (tx) => {
      const { digest, size } = await storeFile(tx, bytes, type?.mime ?? BYTES);
      const data = { isEvidence: true, createdAt: tx.now };
      await tx.db.file.updateMany({ where: { digest }, data });
      return { digest: `sha256:${digest}`, size };
    });
  },
);

/** Always as plain bytes, so that a browser saves it and never runs it. */
export const readAttachment = operation(
  'sources.read',
  async (ctx, { id, name }: { id: string; name: string }) => {
    await findVersion(ctx, id);
    const attachment = await ctx.db.attachment.findUnique({
      where: { recordId_name: { recordId: id, name } },
      include: { file: true },
    });
    if (!attachment) throw notFound('attachment', name);
    return { bytes: await readFile(ctx, attachment.file), mediaType: BYTES };
  },
);

export function forgetUnusedAttachments({ db, now }: Context): Promise<unknown> {
  const unused = { attachments: { none: {} }, documents: { none: {} } };
  return db.file.deleteMany({
    where: { isEvidence: true, createdAt: { lt: later(now, -DAY) }, ...unused },
  });
}
