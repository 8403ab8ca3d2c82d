import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Span } from '@/lib/documents/schema';
import type { Mark } from './mark';
import { MOST_PLACES, SourceText } from './source-text';
import { cutIntoBlocks, cutIntoPieces, highlightsOf } from './text-layout';

function mark(name: string, value: string | null, span: Span | null = null): Mark {
  return { name, value, span, box: null, tone: undefined, word: undefined };
}

/** The text with brackets around each place. */
function bracket(text: string, value: string | null, span?: Span): string {
  return new SourceText(text)
    .placesOf(mark('field', value, span))
    .reduceRight(
      (done, { start, end }) =>
        `${done.slice(0, start)}[${done.slice(start, end)}]${done.slice(end)}`,
      text,
    );
}

test.each([
  ['a line break', 'Pay [Orlo\r\n  Ground] now', 'Orlo Ground'],
  ['spaces in the text', 'Total [1\u202f250,00] €', '1250,00'],
  ['spaces in the value', 'IBAN [XX10DEMO].', ' XX10 DEMO '],
  ['capitals', 'İİ [ΟΔΟΣ ORLO] Ltd', 'Οδος Orlo'],
  ['several places', '[30] days, or [30] nights', '30'],
  ['a number that others contain', '2025, 1.5, 5,000 and [5].', '5'],
  ['a word that another contains', 'Maya, in [May]', 'May'],
  ['only a part of a number', 'Total [250].00', '250'],
  ['a currency before it', 'EUR[120] or 1200', '120'],
  ['a script without spaces', '请付给[北京]公司，[北京] ', '北京'],
  ['emoji before it', '🧾🧾 [9.00]', '9.00'],
  ['signs that patterns use', 'axb [(a.b)*] \\', '(a.b)*'],
  ['no place', 'Nothing here', 'Orlo'],
  ['a blank value', 'Nothing here', ' '],
  ['no value', 'null', null],
])('a value is searched for, with %s', (_, expected, value) => {
  expect(bracket(expected.replaceAll(/[[\]]/g, ''), value)).toBe(expected);
});

test('a span counts code points, and is believed over the value', () => {
  expect(bracket('🧾 9.00 𠮷 nine', '9.00', { start: 7, end: 13 })).toBe('🧾 9.00 [𠮷 nine]');
});

test('a span outside the text gives way to a search', () => {
  expect(bracket('Total 9.00', '9.00', { start: 6, end: 99 })).toBe('Total [9.00]');
});

test('a search stops at its limit', () => {
  expect(new SourceText('1 '.repeat(5000)).placesOf(mark('n', '1'))).toHaveLength(MOST_PLACES);
});

test('overlapping places show the focused field, and ambiguous ones only while focused', () => {
  const source = new SourceText('Orlo Ground Ltd owes 30 in 30 days');
  const marks = [mark('party', 'Orlo Ground Ltd'), mark('form', 'Ltd'), mark('days', '30')];
  const shown = (focused: Mark | undefined, place: number): string[] =>
    cutIntoPieces({ start: 0, end: 34 }, highlightsOf(source, marks, focused, place)).flatMap(
      ({ start, end, highlight }) =>
        highlight ? `${highlight.name} ${highlight.rank}: ${source.text.slice(start, end)}` : [],
    );

  expect(shown(marks[0], 0)).toEqual(['party 2: Orlo Ground Ltd']);
  expect(shown(marks[2], 1)).toEqual([
    'party 0: Orlo Ground ',
    'form 0: Ltd',
    'days 1: 30',
    'days 2: 30',
  ]);
});

test('a long text is cut up without losing or splitting a character', () => {
  const run = fc.tuple(fc.constantFrom('a', '🧾', 'word ', 'line\n'), fc.nat(5000));
  const property = fc.property(fc.array(run, { maxLength: 6 }), fc.nat(9000), (runs, start) => {
    const text = runs.map(([unit, times]) => unit.repeat(times)).join('');
    const marks = [mark('clause', null, { start, end: start + 4500 })];
    const highlights = highlightsOf(new SourceText(text), marks, marks[0], 0);
    const parts = cutIntoBlocks(text)
      .flatMap((block) => cutIntoPieces(block, highlights))
      .map((piece) => text.slice(piece.start, piece.end));

    expect(parts.join('')).toBe(text);
    expect(parts.filter((part) => part.length > 8000 || /\p{Surrogate}/u.test(part))).toEqual([]);
  });
  fc.assert(property, { seed: 4, numRuns: 40 });
});
