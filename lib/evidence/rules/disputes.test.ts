import fc from 'fast-check';
import { expect, it } from 'vitest';
import { type Comparable, echoFinder, findDisputes } from './disputes';
import { type Grade, suggest } from './grades';
import { overlaps, spanOf } from './period';

const undated = { publishedAt: null, collectedAt: null };

function claim(value: number, changes: Partial<Comparable> = {}): Comparable {
  return {
    topic: 't',
    statement: null,
    value,
    unit: null,
    period: null,
    source: undated,
    ...changes,
  };
}

const during = (from: string | null, to = from) => ({ period: { from, to } });
const published = (publishedAt: string, collectedAt: string | null = null) => ({
  source: { publishedAt, collectedAt },
});

it.each([
  ['one period', [claim(1, during('2024')), claim(2, during('2024'))], ['1,2']],
  ['two years', [claim(1, during('2019')), claim(2, during('2024'))], []],
  ['a shared last day', [claim(1, during('2024-02')), claim(2, during('2024-02-29'))], ['1,2']],
  ['an open end', [claim(1, during('2020', null)), claim(2, during('2031'))], ['1,2']],
  ['years of publication', [claim(1, published('2019-05')), claim(2, published('2024-05'))], []],
  [
    'one year of collection',
    [claim(1, published('2019', '2024-01')), claim(2, published('2024-12'))],
    ['1,2'],
  ],
  [
    'a period before any date',
    [claim(1, { ...during('2019'), ...published('2024') }), claim(2, during('2024'))],
    [],
  ],
  [
    'an undated claim',
    [claim(1, during('2019')), claim(2, during('2024')), claim(3)],
    ['1,3', '2,3'],
  ],
  ['other units', [claim(1, { unit: 'days' }), claim(2, { unit: 'weeks' })], []],
  ['other topics', [claim(1), claim(2, { topic: 'u' })], []],
  [
    'statements alone',
    [claim(1, { value: null, statement: 'a' }), claim(2, { value: null, statement: 'b' })],
    [],
  ],
])('%s', (_, claims, expected) => {
  const found = [...findDisputes(claims)].map((set) =>
    String(set.map(({ value }) => value).sort()),
  );
  expect(found).toEqual(expected);
});

it('takes into a flag what says the same about an overlapping period', () => {
  const all = Object.entries({
    flagged: claim(1, during('2024')),
    month: claim(1, during('2024-03')),
    undated: claim(1),
    earlier: claim(1, during('2019')),
    other: claim(2, during('2024')),
  }).map(([id, each]) => ({ id, ...each }));
  expect(echoFinder(all)(['flagged']).map(({ id }) => id)).toEqual(['flagged', 'month', 'undated']);
});

const year = fc.option(fc.integer({ min: 2019, max: 2024 }).map(String));
const anyClaim = fc.tuple(fc.integer({ min: 1, max: 3 }), year, year).map(([value, a, b]) => {
  const [from = null, to = null] = a && b ? [a, b].sort() : [a, b];
  return claim(value, during(from, to));
});

it('finds exactly the largest overlapping sets that disagree, in any order of arrival', () => {
  const shuffled = fc
    .array(anyClaim, { maxLength: 7 })
    .chain((claims) =>
      fc
        .shuffledSubarray(claims, { minLength: claims.length })
        .map((order) => [claims, order] as const),
    );

  const property = fc.property(shuffled, ([claims, order]) => {
    const fits = (set: Comparable[], one: Comparable): boolean =>
      set.every((each) => overlaps(spanOf(each), spanOf(one)));
    const subsets = Array.from({ length: 2 ** claims.length }, (_, bits) =>
      claims.filter((_, index) => bits & (1 << index)),
    );
    const expected = subsets
      .filter((set) => claims.every((one) => set.includes(one) === fits(set, one)))
      .filter((set) => new Set(set.map(({ value }) => value)).size > 1);
    const name = (set: Comparable[]): string =>
      String(set.map((one) => claims.indexOf(one)).sort());

    expect([...findDisputes(order)].map(name).sort()).toEqual(expected.map(name).sort());
  });
  fc.assert(property, { seed: 3, numRuns: 300 });
});

it.each<[(Grade | null)[][], Grade | undefined]>([
  [[['extracted'], ['verified']], 'verified'],
  [[['extracted', 'extracted'], ['inferred']], 'extracted'],
  [[['extracted', 'extracted', 'inferred'], ['extracted']], undefined],
  [[[null], ['estimated']], 'estimated'],
  [[[null], [null]], undefined],
])('sides graded %j suggest %s', (sides, expected) => {
  expect(suggest(sides.map((side) => side.map((grade) => ({ grade }))))?.grade).toBe(expected);
});
