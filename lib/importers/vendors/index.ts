import { isJsonObject, type Json } from '@/lib/core/json';
import type { Reading } from '../reading';
import { azure } from './azure/format';
import { google } from './google/format';
import { groupParts, type NamedPart } from './group-parts';
import { refused } from './outcomes';
import { Unreadable } from './parse';
import { textract } from './textract/format';
import type { Format, Vendor } from './vendor';

export { groupParts, type NamedPart } from './group-parts';
export type { Part, Vendor } from './vendor';

const vendors = [textract, azure, google].map((format) => ({ format, vendor: vendorOf(format) }));

/** Whose output this is, by its outermost members. A list of responses goes by its first. */
export function recogniseVendor(json: Json): Vendor | null {
  const response = Array.isArray(json) ? json[0] : json;
  if (!isJsonObject(response)) return null;
  return vendors.find(({ format }) => format.recognises(response))?.vendor ?? null;
}

function vendorOf(format: Format): Vendor {
  return {
    name: format.name,
    partOf: (json) => format.partOf?.(json) ?? null,
    *read(given) {
      // Google's Node.js client returns its response in a list, with two nulls after it.
      const responses = given
        .flatMap((json) => (Array.isArray(json) ? json : [json]))
        .filter((json) => json !== null);
      for (const result of resultsAmong(responses, format)) yield* readResult(result, format);
    },
  };
}

/** In the order in which each first appears. */
function resultsAmong(responses: Json[], format: Format): Json[][] {
  const wholes: number[][] = [];
  const parts: NamedPart[] = [];
  for (const [at, json] of responses.entries()) {
    const part = format.partOf?.(json);
    if (part) parts.push({ name: String(at), vendor: format, part });
    else wholes.push([at]);
  }
  return [...wholes, ...groupParts(parts).map((names) => names.map(Number))]
    .sort((a, b) => Math.min(...a) - Math.min(...b))
    .map((places) => places.map((at) => responses[at] ?? null));
}

function readResult([first = null, ...rest]: Json[], format: Format): Reading[] {
  if (!isJsonObject(first) || !format.recognises(first)) {
    return [refused(`An item of the list is not from ${format.name}. Give it its own file.`)];
  }
  try {
    return format.read([first, ...rest]);
  } catch (error) {
    if (error instanceof Unreadable) return [refused(error.message)];
    throw error;
  }
}
