import type { Destination } from './destination';
import { type Outcome, problemOf } from './outcome';
import { Pages } from './pages/attach-pages';
import { SourceTexts, unmatchedText } from './pages/source-texts';
import type { Plan, Source } from './plan-import';
import { changedFile, isChangedFile } from './read-chunks';
import { type ReadOptions, readSource } from './read-source';
import { sendBatches } from './send-batches';

export interface ImportOptions extends ReadOptions {
  /** Stops the import after the request that is under way. */
  signal?: AbortSignal;
}

interface Run extends ImportOptions {
  destination: Destination;
  pages: Pages;
  texts: SourceTexts;
}

/** The one import, for the command line and the browser: every file's documents, then the pages. */
export async function* runImport(
  plan: Plan,
  destination: Destination,
  options: ImportOptions = {},
): AsyncGenerator<Outcome> {
  const pages = new Pages(plan.pages, destination);
  const texts = new SourceTexts(plan.texts);

  yield* plan.unreadable;
  for (const source of plan.sources) {
    yield* importSource(source, { ...options, destination, pages, texts });
    if (options.signal?.aborted) return;
    yield { kind: 'end', file: source.name };
  }

  for (const { name } of texts.unused) yield problemOf(name, { line: null, detail: unmatchedText });
  for await (const outcome of pages.attachClaimed()) {
    yield outcome;
    if (options.signal?.aborted) return;
  }
}

async function* importSource(source: Source, run: Run): AsyncGenerator<Outcome> {
  const { destination, pages, texts, signal } = run;
  const file = source.name;
  try {
    for await (const sent of sendBatches(
      readSource(source, run, texts),
      destination.send,
      signal,
    )) {
      if (!('imported' in sent)) {
        yield problemOf(file, sent);
        continue;
      }

      // A duplicate gets its page too, which an interrupted run may have missed.
      const { document, names, pageImages = [] } = sent.ready;
      yield { kind: 'document', file, imported: sent.imported, document };
      if (!pages.claim(names) && pageImages.length > 0) {
        yield await pages.attachEmbedded(file, document.id, pageImages);
      }
    }
  } catch (error) {
    if (!isChangedFile(error)) throw error;
    yield problemOf(file, { line: null, detail: changedFile });
  }
}
