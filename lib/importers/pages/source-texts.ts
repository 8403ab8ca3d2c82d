import { limits } from '@/lib/core/limits';
import { listSome } from '@/lib/core/words';
import { readAll } from '../read-chunks';
import { FileIndex, type Names } from './file-index';

export const unmatchedText =
  'No document of this import goes by the name of this text. If it is a table, import it alone.';

/** The .txt files of one import. A text is part of its document, so it cannot follow later. */
export class SourceTexts {
  readonly unused: Set<File>;
  private readonly index: FileIndex;

  constructor(files: File[]) {
    this.index = new FileIndex(files);
    this.unused = new Set(files);
  }

  /** The document's text if it has one, or why that cannot be read. */
  async of(names: Names): Promise<{ sourceText?: string } | { detail: string }> {
    const files = this.index.find(names)?.files ?? [];
    for (const file of files) this.unused.delete(file);

    const [file] = files;
    if (!file) return {};
    if (files.length > 1) {
      return {
        detail: `Several texts fit it: ${listSome(files.map(({ name }) => name))}. Keep one.`,
      };
    }
    if (file.size > limits.jsonBytes) return { detail: `Its text, ${file.name}, is too long.` };

    const bytes = await readAll(file);
    try {
      return { sourceText: new TextDecoder('utf-8', { fatal: true }).decode(bytes) };
    } catch {
      return { detail: `Its text, ${file.name}, is not UTF-8. Save it as UTF-8.` };
    }
  }
}
