import { sha256 } from '@/lib/core/digest';
import type { Context } from '@/lib/core/operation';
import type { Transaction } from '@/lib/events/transact';

const CHUNK_BYTES = 1024 * 1024;

export interface FileInfo {
  digest: string;
  mediaType: string;
  size: number;
}

/** The same bytes are stored once, however often they come. */
export async function storeFile(
  { db, now }: Transaction,
  bytes: Uint8Array,
  mediaType: string,
): Promise<FileInfo> {
  const file = { digest: sha256(bytes), mediaType, size: bytes.length };
  const { count } = await db.file.createMany({
    data: [{ ...file, createdAt: now }],
    skipDuplicates: true,
  });
  if (count === 0) return file;

  for (let position = 0; position * CHUNK_BYTES < bytes.length; position++) {
    const chunk = bytes.subarray(position * CHUNK_BYTES, (position + 1) * CHUNK_BYTES);
    await db.fileChunk.createMany({
      data: [{ digest: file.digest, position, bytes: new Uint8Array(chunk) }],
    });
  }
  return file;
}

/** A chunk a query, so that a large file does not hold up the embedded database. */
export async function readFile(
  { db }: Context,
  { digest, size }: FileInfo,
): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = new Uint8Array(size);
  for (let position = 0, filled = 0; filled < size; position++) {
    const chunk = await db.fileChunk.findUniqueOrThrow({
      where: { digest_position: { digest, position } },
    });
    bytes.set(chunk.bytes, filled);
    filled += chunk.bytes.length;
  }
  return bytes;
}

export async function forgetIfUnused({ db }: Transaction, digests: string[]): Promise<void> {
  await db.file.deleteMany({
    where: { digest: { in: digests }, attachments: { none: {} }, documents: { none: {} } },
  });
}
