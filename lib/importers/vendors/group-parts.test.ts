import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Json, JsonObject } from '@/lib/core/json';
import { groupParts, recogniseVendor } from '.';
import { read, valuesOf } from './testing/read';
import { analysis, formPage, inParts } from './testing/textract';

/** Three pages of 11 blocks. */
function pagesOf(job: string): JsonObject[][] {
  return [1, 2, 3].map((page) =>
    formPage(job, page, [
      [`Name ${page}`, `${job} name`],
      [`Town ${page}`, `${job} town`],
    ]),
  );
}

function group(files: [string, Json][]): string[][] {
  const parts = files.flatMap(([name, json]) => {
    const vendor = recogniseVendor(json);
    const part = vendor?.partOf(json);
    return vendor && part ? { name, vendor, part } : [];
  });
  return groupParts(parts);
}

function named(prefix: string, parts: JsonObject[]): [string, Json][] {
  return parts.map((json, at) => [`${prefix}${at + 1}`, json]);
}

const namesOf = (files: [string, Json][]): string[] => files.map(([name]) => name);

test('a whole result is no part', () => {
  expect(group(named('whole', inParts(pagesOf('a'), 1000)))).toEqual([]);
});

test('parts of any size, in any order, read as the whole does', () => {
  const whole = read(analysis(pagesOf('a').flat(), 3)).fields;
  const shuffled = fc
    .integer({ min: 1, max: 32 })
    .map((size) => inParts(pagesOf('a'), size))
    .chain((parts) => fc.shuffledSubarray(parts, { minLength: parts.length }));

  fc.assert(
    fc.property(shuffled, (parts) => {
      const { found, fields, warnings } = read(parts);
      expect([found.length, warnings]).toEqual([1, []]);
      expect(fields.toSorted((a, b) => a.name.localeCompare(b.name))).toEqual(
        whole.toSorted((a, b) => a.name.localeCompare(b.name)),
      );
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('two jobs shuffled into one list are told apart by their blocks', () => {
  // With 7 blocks a part, none but the first starts where a page does.
  const parts = [...inParts(pagesOf('a'), 7), ...inParts(pagesOf('b'), 7)];
  fc.assert(
    fc.property(fc.shuffledSubarray(parts, { minLength: parts.length }), (shuffled) => {
      const { found, warnings } = read(shuffled);
      const jobs = found.map(({ document }) => document.fields.map(({ value }) => value?.[0]));
      expect([jobs.map((job) => job.join('')).sort(), warnings]).toEqual([
        ['aaaaaa', 'bbbbbb'],
        [],
      ]);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test.each([
  ['end with their pages', 11, 'b'],
  ['are copies of each other', 3, 'a'],
])('two jobs whose parts %s are told apart by name', (_, size, second) => {
  const one = named('job-1/', inParts(pagesOf('a'), size));
  const other = named('job-2/', inParts(pagesOf(second), size));
  expect(group([...other, ...one].reverse())).toEqual([namesOf(one), namesOf(other)]);
});

test('parts with unlike names and no NextToken are joined where their pages meet', () => {
  const [start = {}, middle = {}, end = {}] = inParts(pagesOf('a'), 11).map((part) => ({
    ...part,
    NextToken: null,
  }));
  expect(group(Object.entries({ end, start, middle }))).toEqual([['start', 'middle', 'end']]);
});

test.each([
  ['the last part', 14, [0, 1], /NextToken/, ['Name 1', 'Town 1', 'Name 2', 'Town 2']],
  ['a middle page', 11, [0, 2], /all of its 3 pages/, ['Name 1', 'Town 1', 'Name 3', 'Town 3']],
  ['the words of a value', 17, [1], /refers to 3 blocks/, ['Name 3', 'Town 3']],
])('a result without %s is imported with a warning', (_, size, kept, cause, names) => {
  const { fields, warnings } = read(
    inParts(pagesOf('a'), size).filter((_, at) => kept.includes(at)),
  );
  expect(Object.keys(valuesOf(fields))).toEqual(names);
  expect(warnings).toEqual([expect.stringMatching(cause)]);
});

test('shards go by their index and their offset in the text, whatever their names', () => {
  const shard = (text: string, shardIndex: number, textOffset: number): Json => ({
    text,
    shardInfo: { shardCount: '2', shardIndex, textOffset },
  });
  const files = {
    w: shard('end', 1, 5),
    x: shard('🙂ab', 0, 0),
    y: shard('abcde', 0, 0),
    z: shard('end', 1, 3),
  };
  expect(group(Object.entries(files))).toEqual([
    ['y', 'w'],
    ['x', 'z'],
  ]);
});
