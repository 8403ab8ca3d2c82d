import { isJsonObject, type Json, type JsonObject } from '@/lib/core/json';
import type { Citation, Part } from '../schema';
import { firstText } from './first-text';
import { readToolItem } from './read-tool-use';

export function readContent(content: Json | undefined): Part[] {
  if (content === undefined || content === null || content === '') return [];
  return [content].flat().flatMap(readPart);
}

function readPart(part: Json): Part[] {
  if (typeof part === 'string') return [{ type: 'text', text: part }];
  if (!isJsonObject(part)) return [{ type: 'other', kind: 'content', value: part }];

  const kind = firstText(part.type) ?? 'content';
  return readToolItem(kind, part) ?? [readText(kind, part) ?? { type: 'other', kind, value: part }];
}

function readText(kind: string, part: JsonObject): Part | null {
  const text = firstText(part.text, part.refusal);
  if (text === null) return null;
  if (kind === 'refusal') return { type: 'text', text, refusal: true };
  if (!/^(input_|output_)?text$/.test(kind)) return null;

  const added = isJsonObject(part.providerData) ? part.providerData.annotations : null;
  const citations = [part.citations, part.annotations, added].flat().filter(isJsonObject);
  return citations.length > 0
    ? { type: 'text', text, citations: citations.map(readCitation) }
    : { type: 'text', text };
}

function readCitation(given: JsonObject): Citation {
  const cited = isJsonObject(given.url_citation) ? given.url_citation : given;
  return {
    title: firstText(cited.title, cited.document_title, cited.filename),
    source: firstText(cited.url, cited.source, cited.file_id),
    quote: firstText(cited.cited_text, cited.citedText),
  };
}
