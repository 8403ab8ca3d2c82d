import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { sharedData } from '@/e2e/support/shared-data';
import type { Json } from '@/lib/core/json';
import { parseJson, parseJsonAsWritten } from '@/lib/core/parse-json';
import { read } from './testing/read';

interface Fact {
  field: string;
  value: string | null;
  confidence: number;
  page: number | null;
  box: Record<'x' | 'y' | 'width' | 'height', number> | null;
}

const data = sharedData('extractions');
const textOf = (file: string): string => readFileSync(path.join(data.path, file), 'utf8');
const load = (file: string): Json => parseJson(textOf(file));
const files: { file: string; facts: Fact[] }[] = data.missing
  ? []
  : JSON.parse(textOf('expected.json')).files;

const SPLITTER = 'vendor/google/splitter.json';

/** Where a fact's label is not the field's name, apart from the numbers of rows and repeats. */
const names: Record<string, string> = {
  '': 'unlabelled',
  'LineItems[0].ITEM': 'items[0].ITEM',
  'cell[row 1, column 1]': 'table1.header[0]',
  'line_item/amount': 'line_item[0].amount',
};

describe.skipIf(data.missing)('real files', () => {
  const withFields = files.filter(({ file }) => file !== SPLITTER);

  test.each(withFields)('$file has every expected value', ({ file, facts }) => {
    const { found, fields, refusals } = read(load(file));
    expect([found.length, refusals]).toEqual([1, []]);

    for (const { field, value, confidence, page, box } of facts) {
      const name = names[field] ?? field;
      const named = fields.filter((one) => one.name === name || one.name.startsWith(`${name}[`));
      const sides = Object.entries(box ?? {}).map(([side, at]) => [side, expect.closeTo(at, 3.8)]);
      expect(named, field).toContainEqual({
        name: expect.any(String),
        value,
        confidence: expect.closeTo(confidence, 5),
        box: box ? { page, ...Object.fromEntries(sides) } : undefined,
      });
    }
  });

  test.each(withFields)('$file reads the same with its numbers kept as written', ({ file }) => {
    expect(read(parseJsonAsWritten(textOf(file))).fields).toEqual(read(load(file)).fields);
  });

  test("the splitter's file is refused, with the classes that it names", () => {
    const classes = files.find(({ file }) => file === SPLITTER)?.facts.map(({ field }) => field);
    const { found, refusals } = read(load(SPLITTER));
    expect(found).toEqual([]);
    expect(refusals).toEqual([expect.stringMatching(/no fields.*splitter/)]);
    expect(refusals[0]).toContain(classes?.join(', '));
  });

  test('only the file with a NextToken brings a warning', () => {
    const warned = files.filter(({ file }) => read(load(file)).warnings.length > 0);
    expect(warned.map(({ file }) => file)).toEqual(['vendor/textract/async-nexttoken.json']);
  });

  test.each([
    ['google/invoice-camel', 'invoice', [0x89, 0x50]],
    ['google/expense-snake', 'receipt', [0xff, 0xd8]],
    ['google/form-parser', 'form', [0x89, 0x50]],
  ])('%s is a likely %s, and brings its page', (file, type, signature) => {
    const [found] = read(load(`vendor/${file}.json`)).found;
    expect(found?.likelyType).toBe(type);
    expect(found?.pageImages?.map((image) => [...image.slice(0, 2)])).toEqual([signature]);
  });
});
