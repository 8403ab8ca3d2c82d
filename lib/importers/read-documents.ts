import type { NewDocument } from '@/lib/documents/schema';
import { openSource } from './check-file';
import { readSource } from './read-source';
import type { Place, Refused } from './reading';

export type { Refused } from './reading';

export interface FoundDocument extends Place {
  document: NewDocument;
}

/** Streams the documents of the file at a path. `type` is for those that name none. */
export async function* readDocuments(
  path: string,
  type?: string,
): AsyncGenerator<FoundDocument | Refused> {
  const source = await openSource(path);
  if (typeof source === 'string') return yield { line: null, detail: source };

  for await (const reading of readSource(source, { type })) {
    if ('detail' in reading) yield reading;
    else if ('document' in reading) yield { line: reading.line, document: reading.document };
  }
}
