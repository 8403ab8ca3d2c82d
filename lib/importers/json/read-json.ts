import { isJsonObject, type JsonObject } from '@/lib/core/json';
import { limits } from '@/lib/core/limits';
import { parseJsonAsWritten } from '@/lib/core/parse-json';
import { tooLong } from '../json-lines';
import type { OwnDocument, Reading } from '../reading';
import { recogniseVendor, type Vendor } from '../vendors';
import { responseIn } from './kept-response';
import type { Scale } from './model-fields';
import { readModelOutput } from './model-output';
import { isOwnForm, withValuesAsWritten } from './own-form';
import { type JsonFormat, readJsonValues } from './recognise-json';

/** Several files are the parts of one vendor's result. */
export async function* readJson(
  files: Blob[],
  format: JsonFormat,
): AsyncGenerator<Reading | OwnDocument> {
  const parts = new Map<Vendor, JsonObject[]>();
  const items: JsonObject[] = [];
  const scale: Scale = { isPercent: false };

  for (const file of files) {
    for await (const value of readJsonValues(file, format)) {
      const { line, text } = value;
      if ('fault' in value) {
        yield { line, detail: value.fault };
        continue;
      }

      if (format.takenFrom) {
        items.push(value.object);
        continue;
      }

      const object = format.isOwn ? value.object : responseIn(value.object);
      if (object !== value.object) {
        yield { line, warning: "Only the vendor's response is read, and nothing beside it." };
      }
      const vendor = format.isOwn ? null : recogniseVendor(object);
      if (!vendor) yield* readObject(object, { line, text }, format, scale);
      else if (vendor.partOf(object)) parts.set(vendor, [...(parts.get(vendor) ?? []), object]);
      else {
        for (const reading of vendor.read([object])) {
          yield format.isSingle ? reading : { ...reading, line };
        }
      }
    }
  }
  if (format.vendor && format.takenFrom) yield* format.vendor.read([{ [format.takenFrom]: items }]);
  for (const [vendor, objects] of parts) yield* vendor.read(objects);
}

function readObject(
  object: JsonObject,
  { line, text }: { line: number; text: string },
  { isOwn, isLines }: JsonFormat,
  scale: Scale,
): (Reading | OwnDocument)[] {
  if (text.length > limits.jsonBytes) return [{ line, detail: tooLong }];

  if (isOwnForm(object) || (isOwn && !isJsonObject(object.fields))) {
    // A line is read as the API reads it. Its content digest is stored, so that cannot change.
    return [{ line, given: isLines ? object : withValuesAsWritten(object, text) }];
  }
  return readModelOutput(parseJsonAsWritten(text) as JsonObject, line, scale);
}
