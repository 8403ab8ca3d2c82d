import { limits } from '@/lib/core/limits';
import type { NewDocument, ReceivedBatch } from '@/lib/documents/schema';
import { tooLong } from './json-lines';
import { type FoundDocument, readDocuments, type Refused } from './read-documents';

export type SendBatch = (documents: NewDocument[]) => Promise<ReceivedBatch>;

export type Imported = Omit<ReceivedBatch['documents'][number], 'index' | 'reasons'>;

const ROOM = limits.jsonBytes - JSON.stringify({ documents: [] }).length;

/** Sends a file in batches within the API's limits, and yields what became of each document. */
export async function* importFile(
  file: string,
  { type, send }: { type?: string; send: SendBatch },
): AsyncGenerator<Imported | Refused> {
  let batch: FoundDocument[] = [];
  let batchBytes = 0;

  for await (const found of readDocuments(file, type)) {
    if ('detail' in found) {
      yield found;
      continue;
    }

    const bytes = Buffer.byteLength(`${JSON.stringify(found.document)},`);
    if (bytes > ROOM) {
      yield { line: found.line, detail: tooLong };
      continue;
    }

    if (batch.length === limits.documentsPerBatch || batchBytes + bytes > ROOM) {
      yield* sendBatch(batch, send);
      batch = [];
      batchBytes = 0;
    }
    batch.push(found);
    batchBytes += bytes;
  }
  if (batch.length > 0) yield* sendBatch(batch, send);
}

async function* sendBatch(
  batch: FoundDocument[],
  send: SendBatch,
): AsyncGenerator<Imported | Refused> {
  const { documents, errors } = await send(batch.map(({ document }) => document));
  for (const { id, documentType, route, duplicate } of documents) {
    yield { id, documentType, route, duplicate };
  }
  for (const { index, detail } of errors) yield { line: batch[index]?.line ?? null, detail };
}
