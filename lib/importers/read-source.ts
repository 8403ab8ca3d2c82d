import { quote } from '@/lib/core/words';
import { checkDocument, describeUnknownMembers } from '@/lib/documents/check-document';
import type { NewDocument } from '@/lib/documents/schema';
import { digestJsonLines } from './json-lines';
import { digestJson } from './json/digest-json';
import { readJson } from './json/read-json';
import type { Names } from './pages/file-index';
import { folderOf } from './pages/file-names';
import type { SourceTexts } from './pages/source-texts';
import { originsOf, type Source } from './plan-import';
import type { Found, OwnDocument, Place, Reading, Refused, Warning } from './reading';
import { type ColumnMapping, readTable } from './tables';

export interface ReadOptions {
  /** For documents that name none. */
  type?: string;
  extractor?: string;
  mappingOf?: (table: string) => ColumnMapping | undefined;
}

/** A valid document, ready to be sent. */
export interface Ready extends Place {
  document: NewDocument;
  names: Names;
  pageImages?: Uint8Array[];
}

export const noType = 'This document has no "documentType". Add one, or pass --type.';

const MOST_WARNINGS_REMEMBERED = 1000;

/** Streams a source's documents, each with its id, type and source text, and validated. */
export async function* readSource(
  source: Source,
  options: ReadOptions,
  texts?: SourceTexts,
): AsyncGenerator<Ready | Refused | Warning> {
  const whereabouts = {
    origins: originsOf(source),
    folder: folderOf(source.name),
    hasNamesake: source.hasNamesake,
  };
  // A vendor's reader makes up the extractor's name, so the person's goes before it.
  const isVendors = source.format.kind === 'json' && source.format.vendor !== null;
  const overrides = isVendors && options.extractor ? { extractor: options.extractor } : {};
  const isNews = onceEach();
  let digest: string | undefined;
  let position = 0;

  for await (const reading of readingsOf(source, options)) {
    if ('warning' in reading) {
      if (source.format.kind === 'table' || isNews(reading.warning)) yield reading;
      continue;
    }
    position += 1;
    if ('detail' in reading) {
      yield reading;
      continue;
    }

    const given = 'given' in reading ? reading.given : reading.document;
    // Derived ids are stored: importing the same file again must always give the same ones.
    const id = given.id ?? `${(digest ??= await digestOf(source)).slice(0, 16)}-${position}`;
    const fileName = 'given' in reading ? reading.given.fileName : reading.fileName;
    const names: Names = {
      ...whereabouts,
      id: String(id).trim(),
      fileName: typeof fileName === 'string' ? fileName : undefined,
    };

    const text = given.sourceText == null && texts ? await texts.of(names) : {};
    const checked =
      'detail' in text ? text : check(reading, { id, ...text, ...overrides }, options);
    const place = { line: reading.line, ...(reading.sheet && { sheet: reading.sheet }) };
    if ('detail' in checked) {
      yield { ...place, ...checked };
      continue;
    }

    yield { ...place, ...checked, names, pageImages: (reading as Partial<Found>).pageImages };
    const warning = 'given' in reading && unknownMembersOf(reading);
    if (warning && isNews(warning)) yield { ...place, warning };
  }
}

function readingsOf(
  { name, files, format }: Source,
  { mappingOf }: ReadOptions,
): AsyncIterable<Reading | OwnDocument> {
  return format.kind === 'json'
    ? readJson(files, format)
    : readTable(files[0], { mapping: mappingOf?.(name) });
}

/** A table's reader derives its ids itself. */
function digestOf({ files, format }: Source): Promise<string> {
  const isOwnLines = format.kind === 'json' && format.isLines && format.isOwn;
  return isOwnLines ? digestJsonLines(files[0]) : digestJson(files);
}

function check(
  reading: Found | OwnDocument,
  additions: object,
  options: ReadOptions,
): { document: NewDocument } | { detail: string } {
  const isOwn = 'given' in reading;
  const given = isOwn ? reading.given : reading.document;
  const documentType = given.documentType ?? options.type ?? (isOwn ? null : reading.likelyType);
  if (documentType == null) return { detail: noType };

  const extractor = given.extractor ?? options.extractor;
  const checked = checkDocument({ ...given, documentType, extractor, ...additions });
  if (isOwn || 'document' in checked) return checked;

  // A pointer into the API's form means nothing in a file of another.
  const detail = checked.detail.replaceAll(
    /\/fields\/(\d+)\/([\w/]+):/g,
    (_, index: string, member: string) =>
      `The ${member} of ${quote(reading.document.fields[Number(index)]?.name ?? '')}:`,
  );
  return { detail };
}

function unknownMembersOf({ given: { fileName, ...given } }: OwnDocument): string | null {
  return describeUnknownMembers(given);
}

/** What holds for every document of a JSON file is said at the first. */
function onceEach(): (warning: string) => boolean {
  const said = new Set<string>();
  return (warning) => {
    if (said.has(warning)) return false;
    if (said.size < MOST_WARNINGS_REMEMBERED) said.add(warning);
    return true;
  };
}
