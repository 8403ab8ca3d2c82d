/** A file's bytes, a piece at a time. Safari cannot iterate over a stream. */
export async function* readChunks(file: Blob): AsyncGenerator<Uint8Array> {
  const reader = file.stream().getReader();
  try {
    for (let next; !(next = await reader.read()).done;) yield next.value;
  } finally {
    // A stream that has failed refuses to be cancelled, with the error that is already on its way.
    await reader.cancel().catch(() => undefined);
  }
}

export async function readAll(file: Blob): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await file.arrayBuffer());
}

/** The start of a text file, to tell its format by. */
export function readHead(file: Blob): Promise<string> {
  return file.slice(0, 64 * 1024).text();
}

export const changedFile = 'This file has changed or gone since it was chosen. Import it again.';

/** How Node and browsers refuse to read a File that is no longer as it was. */
export function isChangedFile(error: unknown): boolean {
  return error instanceof DOMException && /^Not(Readable|Found)Error$/.test(error.name);
}
