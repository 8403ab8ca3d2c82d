import { BlobReader, type FileEntry, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { describeBytes, limits } from '@/lib/core/limits';
import { TableFault } from '../sheet';

/** Worksheets shrink to between a fifth and a fiftieth. */
const MOST_EXPANSION = 200;
const MOST_ENTRIES = 10_000;

export const damaged = 'This workbook is damaged. Open it in a spreadsheet, and save it again.';

/** One file in the archive. */
export interface Part {
  read: (onProgress?: (share: number) => void) => AsyncGenerator<string>;
}

/** Finds a part by its path, in which letter case does not count. */
export type Archive = (path: string) => Part | undefined;

export async function openArchive(file: Blob): Promise<Archive> {
  const entries = new Map<string, FileEntry>();
  const zip = new ZipReader(new BlobReader(file), { useWebWorkers: false, checkSignature: true });
  try {
    for await (const entry of zip.getEntriesGenerator()) {
      if (!entry.directory) entries.set(entry.filename.toLowerCase(), entry);
      if (entries.size > MOST_ENTRIES) break;
    }
  } catch {
    throw new TableFault(damaged);
  }
  checkEntries([...entries.values()], file.size);

  return (path) => {
    const entry = entries.get(path.toLowerCase());
    return entry && { read: (onProgress) => readText(entry, onProgress) };
  };
}

/** The declared sizes can be trusted, because zip.js stops where an entry exceeds its own. */
function checkEntries(entries: FileEntry[], packedBytes: number): void {
  if (entries.some(({ encrypted }) => encrypted)) {
    throw new TableFault('This file has a password. Save a copy without one.');
  }

  const bytes = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
  const most = Math.min(limits.importBytes, limits.jsonBytes + packedBytes * MOST_EXPANSION);
  if (bytes <= most && entries.length <= MOST_ENTRIES) return;
  throw new TableFault(
    `This workbook unpacks to more than ${describeBytes(limits.importBytes)}, or to far more than ` +
      'a table of its size would. Save the table as CSV.',
  );
}

async function* readText(
  entry: FileEntry,
  onProgress?: (share: number) => void,
): AsyncGenerator<string> {
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
  const reader = readable.getReader();
  const decoder = new TextDecoder('utf-8', { fatal: true });
  // A failure before the first byte leaves the stream open, with nothing more to come.
  const hasFailed = entry.getData(writable).then(
    () => false,
    () => reader.cancel().then(isTrue, isTrue),
  );

  try {
    let bytes = 0;
    for (let next; !(next = await reader.read()).done;) {
      yield decoder.decode(next.value, { stream: true });
      bytes += next.value.length;
      onProgress?.(bytes / entry.uncompressedSize);
    }
  } catch {
    throw new TableFault(damaged);
  } finally {
    await reader.cancel().catch(isTrue);
  }
  if (await hasFailed) throw new TableFault(damaged);
}

const isTrue = (): boolean => true;
