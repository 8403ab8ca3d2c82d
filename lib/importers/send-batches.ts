import { limits } from '@/lib/core/limits';
import { originName } from '@/lib/documents/names-schema';
import type { SendBatch } from './destination';
import { tooLong } from './json-lines';
import type { Imported } from './outcome';
import { baseName } from './pages/file-names';
import type { Ready } from './read-source';
import type { Place, Refused, Warning } from './reading';

export type Sent = { imported: Imported; ready: Ready } | Refused | Warning;

const ROOM = limits.jsonBytes - JSON.stringify({ documents: [], more: false }).length;
const utf8 = new TextEncoder();

/**
 * Sends documents in batches within the API's limits, and yields what became of each. Once `signal`
 * is aborted nothing more is sent, but all that was sent is still yielded.
 */
export async function* sendBatches(
  readings: AsyncIterable<Ready | Refused | Warning>,
  send: SendBatch,
  signal?: AbortSignal,
): AsyncGenerator<Sent> {
  let batch: Ready[] = [];
  let batchBytes = 0;

  for await (const reading of readings) {
    if (signal?.aborted) return;
    if (!('document' in reading)) {
      yield reading;
      continue;
    }

    const ready = withOrigin(reading);
    const bytes = utf8.encode(`${JSON.stringify(ready.document)},`).length;
    if (bytes > ROOM) {
      yield { ...placeOf(ready), detail: tooLong };
      continue;
    }

    if (batch.length === limits.documentsPerBatch || batchBytes + bytes > ROOM) {
      yield* sendBatch(batch, send, { more: true });
      batch = [];
      batchBytes = 0;
    }
    batch.push(ready);
    // Embedded images wait with their document, so they count towards a batch too.
    batchBytes += (ready.pageImages ?? []).reduce((sum, image) => sum + image.length, bytes);
  }
  if (batch.length > 0 && !signal?.aborted) yield* sendBatch(batch, send, { more: false });
}

function withOrigin(ready: Ready): Ready {
  const { fileName, origins } = ready.names;
  const name = (baseName(fileName ?? '') || origins[0])?.normalize();
  const origin = ready.document.origin ?? originName.safeParse(name).data;
  return { ...ready, document: { ...ready.document, origin } };
}

async function* sendBatch(
  batch: Ready[],
  send: SendBatch,
  { more }: { more: boolean },
): AsyncGenerator<Sent> {
  const sent = batch.map(({ document }) => document);
  const { documents, errors, warnings = [] } = await send(sent, more);
  for (const { index, id, documentType, route, duplicate } of documents) {
    const ready = batch[index];
    if (ready) yield { ready, imported: { id, documentType, route, duplicate } };
  }
  for (const { index, detail } of errors) yield { ...placeOf(batch[index]), detail };
  for (const { index, detail } of warnings) yield { ...placeOf(batch[index]), warning: detail };
}

function placeOf({ line, sheet }: Place = { line: null }): Place {
  return sheet === undefined ? { line } : { line, sheet };
}
