import { quote } from '@/lib/core/words';
import type { Found, Reading, Refused } from '../reading';
import { keyOfName } from './group-rows';
import type { Row } from './sheet';
import type { Survey } from './survey';
import { cellOf } from './table';
import { TextStore } from './text-store';

/** Takes what one sheet has of a document, and returns what can be passed on so far. */
export type SheetJoiner = (survey: Survey, firstRow: Row, readings: Reading[]) => Reading[];

/** A document whose id is on several sheets waits for the last of them. */
export function sheetJoiner(surveys: Survey[]): SheetJoiner {
  const lastSheets = new Map(
    surveys.flatMap((survey) => survey.recurring.map((key) => [key, survey])),
  );
  const store = new TextStore();
  /** The number of each part in the store, or null for a part that was refused. */
  const waiting = new Map<string, (number | null)[]>();

  return (survey, row, readings) => {
    if (lastSheets.size === 0) return readings;
    const { table } = survey;
    const key = keyOfName(cellOf(table, row, 'id'), cellOf(table, row, 'extractor'));
    if (!lastSheets.has(key)) return readings;

    const found = readings.find((reading) => 'document' in reading);
    const notes = readings.filter((reading) => !('document' in reading));
    const parts = [...(waiting.get(key) ?? []), found ? store.add(JSON.stringify(found)) : null];
    waiting.set(key, parts);
    if (lastSheets.get(key) !== survey) return notes;

    waiting.delete(key);
    if (parts.includes(null)) return notes;
    const [first, ...others] = parts.map((part): Found => JSON.parse(store.get(part ?? -1) ?? ''));
    return first ? [...notes, others.reduce<Found | Refused>(join, first)] : notes;
  };
}

/** What two sheets both say counts once. */
function join(earlier: Found | Refused, later: Found): Found | Refused {
  if ('detail' in earlier) return earlier;

  const { fields, ...properties } = earlier.document;
  const { fields: laterFields, ...laterProperties } = later.document;
  const property = firstDifference(Object.entries(properties), Object.entries(laterProperties));
  const field = firstDifference(
    fields.map((one) => [one.name, one]),
    laterFields.map((one) => [one.name, one]),
  );
  const name = property ?? field;
  if (name !== undefined) {
    const detail =
      `${quote(properties.id ?? '')} is on the sheet ${quote(earlier.sheet ?? '')} too, and its ` +
      `${quote(name)} differs. Make them the same, or remove one. Nothing of it was imported.`;
    return { line: later.line, sheet: later.sheet, detail };
  }

  const byName = new Map([...fields, ...laterFields].map((one) => [one.name, one]));
  const document = { ...properties, ...laterProperties, fields: [...byName.values()] };
  return { ...later, ...earlier, document };
}

function firstDifference(one: [string, unknown][], other: [string, unknown][]): string | undefined {
  const texts = new Map(one.map(([name, value]) => [name, JSON.stringify(value)]));
  return other.find(
    ([name, value]) => texts.has(name) && texts.get(name) !== JSON.stringify(value),
  )?.[0];
}
