import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clipArea, fitWidth, scrollNeeded, turnArea, withMargin } from './geometry';
import type { Mark } from './mark';
import { footOf, heightOfLabel, type PlacedMark, placeLabels } from './place-labels';

const topLeft = { x: 0, y: 0.125, width: 0.5, height: 0.25 };

test.each([
  [0, topLeft],
  [1, { x: 0.625, y: 0, width: 0.25, height: 0.5 }],
  [2, { x: 0.5, y: 0.625, width: 0.5, height: 0.25 }],
  [3, { x: 0.125, y: 0.5, width: 0.25, height: 0.5 }],
  [4, topLeft],
])('a box follows its page through %i quarter turns clockwise', (turns, expected) => {
  expect(turnArea(topLeft, turns)).toEqual(expected);
});

test('a box that runs off the page is cut at its edge', () => {
  const box = { x: 0.75, y: 1, width: 0.5, height: 0.5 };
  expect(clipArea(box)).toEqual({ x: 0.75, y: 1, width: 0.25, height: 0 });
});

test('a close-up has an even margin, and some size even for a point in a corner', () => {
  const receipt = { width: 500, height: 2000 };
  const middle = withMargin({ x: 0.5, y: 0.5, width: 0, height: 0 }, receipt);
  expect(middle.width * receipt.width).toBeCloseTo(middle.height * receipt.height);
  const corner = withMargin({ x: 1, y: 1, width: 0, height: 0 }, receipt);
  expect(corner.width).toBeCloseTo(middle.width / 2);
  expect(corner.height).toBeCloseTo(middle.height / 2);
});

test.each([
  ['an upright page shows whole', { width: 3, height: 4 }, { width: 900, height: 800 }, 600],
  ['a wide page takes the width', { width: 4, height: 3 }, { width: 900, height: 800 }, 900],
  ['a long receipt stays readable', { width: 1, height: 9 }, { width: 900, height: 800 }, 416],
  ['a phone never scrolls sideways', { width: 1, height: 9 }, { width: 350, height: 250 }, 350],
])('%s', (_, page, room, width) => {
  expect(fitWidth(page, room)).toBe(width);
});

test.each([
  ['in view stays', 100, 20, 0],
  ['at the very edge is centred', 470, 20, 230],
  ['above is centred', -300, 20, -540],
  ['longer than the view shows its start', 200, 900, 200],
])('a mark %s', (_, start, length, scroll) => {
  expect(scrollNeeded(start, length, 500)).toBe(scroll);
});

function placed(name: string, y: number, word?: string): PlacedMark {
  const mark: Mark = { name, value: '', box: null, span: null, tone: undefined, word };
  return { mark, area: { x: 0, y, width: 0.1, height: 0 } };
}

test('labels never overlap, and the focused field always has one', () => {
  const spot = fc.tuple(fc.double({ min: 0, max: 1, noNaN: true }), fc.boolean(), fc.nat(20));
  const property = fc.property(fc.array(spot, { minLength: 1, size: 'large' }), (spots) => {
    const marks = spots.map(([y, isJudged, length], index) =>
      placed(`${index}${'x'.repeat(length)}`, y, isJudged ? 'Correct' : undefined),
    );
    const labels = placeLabels(marks, marks.at(-1)?.mark.name, 700);
    expect(labels).toContain(marks.at(-1));

    let free = 0;
    for (const label of labels.toSorted((a, b) => footOf(a) - footOf(b))) {
      expect(footOf(label) * 700).toBeGreaterThan(free - 1e-6);
      free = footOf(label) * 700 + heightOfLabel(label.mark);
    }
  });
  fc.assert(property, { seed: 4, numRuns: 30 });
});

test('of 2,000 line items only the focused one is labelled', () => {
  const cells = Array.from({ length: 2000 }, (_, row) =>
    placed(`items[${row}].amount`, row / 2500),
  );
  const labels = placeLabels([...cells, placed('total', 0.9)], 'items[700].amount', 700);
  expect(labels.map(({ mark }) => mark.name)).toEqual(['items[700].amount', 'total']);
});

test('of two boxes on one line, the one next to the margin is labelled', () => {
  const at = (name: string, x: number): PlacedMark => ({
    ...placed(name, 0),
    area: { x, y: 0.5, width: 0.1, height: 0.02 },
  });
  const labels = placeLabels([at('left', 0.1), at('right', 0.6)], undefined, 700);
  expect(labels.map(({ mark }) => mark.name)).toEqual(['right']);
});
