import { openSource } from './check-file';
import type { SendBatch } from './destination';
import type { Imported } from './outcome';
import { readSource } from './read-source';
import type { Refused } from './reading';
import { sendBatches } from './send-batches';

export type { Imported, SendBatch };

/** Sends the documents of the file at a path, without pages, and yields what became of each. */
export async function* importFile(
  path: string,
  { type, send }: { type?: string; send: SendBatch },
): AsyncGenerator<Imported | Refused> {
  const source = await openSource(path);
  if (typeof source === 'string') return yield { line: null, detail: source };

  for await (const sent of sendBatches(readSource(source, { type }), send)) {
    if ('imported' in sent) yield sent.imported;
    else if ('detail' in sent) yield sent;
  }
}
