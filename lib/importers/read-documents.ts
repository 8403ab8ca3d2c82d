import { checkDocument } from '@/lib/documents/check-document';
import type { NewDocument } from '@/lib/documents/schema';
import { faultOfFile } from './check-file';
import { digestJsonLines, readJsonLines } from './json-lines';

export interface FoundDocument {
  line: number;
  document: NewDocument;
}

export interface Refused {
  /** Null when it is the whole file. */
  line: number | null;
  detail: string;
}

/** Streams a file's documents. `type` is for those that name none. */
export async function* readDocuments(
  file: string,
  type?: string,
): AsyncGenerator<FoundDocument | Refused> {
  const fault = await faultOfFile(file);
  if (fault) return yield { line: null, detail: fault };

  let digest: string | undefined;
  let position = 0;
  for await (const found of readJsonLines(file)) {
    const { line } = found;
    position += 1;
    if ('fault' in found) {
      yield { line, detail: found.fault };
      continue;
    }

    const documentType = found.object.documentType ?? type;
    if (documentType === undefined) {
      yield { line, detail: 'This document has no "documentType". Add one, or pass --type.' };
      continue;
    }

    // Derived ids are stored: importing the same file again must always give the same ones.
    const id =
      found.object.id ?? `${(digest ??= await digestJsonLines(file)).slice(0, 16)}-${position}`;
    yield { line, ...checkDocument({ ...found.object, id, documentType }) };
  }
}
