import { isJsonObject, type JsonObject } from '@/lib/core/json';
import { limits } from '@/lib/core/limits';
import { type JsonLine, readJsonLines } from '../json-lines';
import { readHead } from '../read-chunks';
import { type Part, recogniseVendor, type Vendor } from '../vendors';
import { listHolding, responseIn } from './kept-response';
import { isFieldList } from './named-fields';
import { isOwnForm } from './own-form';
import { streamJson } from './stream-json';
import { isMetadata } from './wrapper';

export interface JsonLayout {
  /** A value on each line, so that a broken one sinks no other. */
  isLines: boolean;
  /** The member that holds the documents, as in `{"documents": [...]}`. */
  listKey?: string;
}

export interface JsonFormat extends JsonLayout {
  /** It has documents of the API, so whatever else it has is a mistake and not a model's output. */
  isOwn: boolean;
  isSingle: boolean;
  vendor: Vendor | null;
  /** If the file is one part of a vendor's result. */
  part: Part | null;
  /** The member of a vendor's response that the file's items were taken from. */
  takenFrom?: string;
}

const SAMPLE_SIZE = 1000;
const listKeys = [
  'documents',
  'extractions',
  'results',
  'records',
  'data',
  'docs',
  'predictions',
  'outputs',
  'responses',
  'invoices',
  'receipts',
  'contracts',
];

const plainMember = String.raw`"[^"]*"\s*:\s*(?:"[^"]*"|[\w.+-]+)\s*,\s*`;
const listAtStart = new RegExp(
  String.raw`^\s*\{\s*(?:${plainMember})*"(${listKeys.join('|')})"\s*:\s*\[`,
);

/** A table's header may start with a bracket too, and JSON Lines with a stray line. */
export function looksLikeJson(head: string): boolean {
  return /^\s*(\{|\[\s*([[\]{"\d]|$))/.test(head) || /^\s*\{\s*"[^"]/m.test(head);
}

export function readJsonValues(file: Blob, layout: JsonLayout): AsyncGenerator<JsonLine> {
  return layout.isLines
    ? readJsonLines(file, limits.resultBytes)
    : streamJson(file, layout.listKey);
}

/** How to read the file, or why none of it can be read. */
export async function recogniseJson(file: Blob): Promise<JsonFormat | string> {
  const layout = await findLayout(file);
  const format: JsonFormat = { ...layout, isOwn: false, isSingle: true, vendor: null, part: null };

  let first: JsonLine | undefined;
  let firstObject: JsonObject | undefined;
  let count = 0;
  for await (const value of readJsonValues(file, layout)) {
    first ??= value;
    format.isSingle = ++count === 1;
    if ('object' in value) {
      firstObject ??= value.object;
      format.isOwn ||= Array.isArray(value.object.fields) && isOwnForm(value.object);
      format.vendor = format.isOwn ? null : recogniseVendor(responseIn(firstObject));
    }
    if (count > 1 && (format.isOwn || format.vendor || count === SAMPLE_SIZE)) break;
  }

  if (!first) return 'This list is empty.';
  if (!firstObject && 'fault' in first) return `Line ${first.line}: ${first.fault}`;
  const list = firstObject && !format.isOwn && !format.vendor && listHolding(firstObject);
  if (list) return { ...format, vendor: list.vendor, takenFrom: list.name };

  const part = format.isSingle && firstObject && format.vendor?.partOf(responseIn(firstObject));
  return { ...format, part: part || null };
}

async function findLayout(file: Blob): Promise<JsonLayout> {
  const [first, second] = await firstOf(2, readJsonLines(file));
  const listKey = await findListKey(file, first);
  if (listKey) return { isLines: false, listKey };
  if (!first || 'object' in first) return { isLines: true };

  const leadsOn = /[[{,:]$/.test(first.text);
  if (second && 'object' in second && !leadsOn) return { isLines: true };

  const [value] = await firstOf(1, streamJson(file));
  const isBroken = value !== undefined && 'breaks' in value && first.text.length !== 1;
  return { isLines: isBroken && (await hasOwnLine(file)) };
}

async function hasOwnLine(file: Blob): Promise<boolean> {
  for await (const line of readJsonLines(file)) {
    if ('object' in line && 'fields' in line.object) return true;
  }
  return false;
}

/** A large file is judged by its start, because its one object may not fit in memory. */
async function findListKey(file: Blob, first?: JsonLine): Promise<string | undefined> {
  const head = await readHead(file);
  if (!/^\s*\{/.test(head)) return undefined;
  if (file.size > limits.jsonBytes) {
    return first && 'object' in first ? listKeyOf(first.object) : listAtStart.exec(head)?.[1];
  }
  if (!listKeys.some((key) => head.includes(`"${key}"`))) return undefined;

  const values = await firstOf(SAMPLE_SIZE, streamJson(file));
  const keys = values.map((value) => ('object' in value ? listKeyOf(value.object) : undefined));
  if (values[0] && 'breaks' in values[0]) return listAtStart.exec(head)?.[1];
  return keys.every((key) => key === keys[0]) ? keys[0] : undefined;
}

/** Azure's results have "documents", and so may what a model read in an application. */
function listKeyOf(object: JsonObject): string | undefined {
  if ('fields' in object || recogniseVendor(object)) return undefined;

  return listKeys.find((key) => {
    const list = object[key];
    if (!Array.isArray(list) || isFieldList(list)) return false;
    const isDocument = (item: unknown): boolean =>
      isJsonObject(item) && ('fields' in item || recogniseVendor(item) !== null);
    const isAlone = Object.keys(object).every((other) => other === key || isMetadata(other));
    return isAlone || list.some(isDocument);
  });
}

async function firstOf<Item>(count: number, items: AsyncIterable<Item>): Promise<Item[]> {
  const taken: Item[] = [];
  for await (const item of items) if (taken.push(item) === count) break;
  return taken;
}
