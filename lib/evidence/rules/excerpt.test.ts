import fc from 'fast-check';
import { expect, it } from 'vitest';
import { locateExcerpt, shorten } from './excerpt';
import { occurrences } from './occurrences';

it.each([
  ['after emoji', '🎉🎉 Refunds: 30 days.', '30 days', '🎉🎉 Refunds: '],
  ['in Japanese', '返金は30日以内です。', '30日以内', '返金は'],
  ['in Arabic', 'الاسترداد خلال ثلاثين يوما', 'خلال', 'الاسترداد '],
  ['across a line break', 'Within\n  30 days', 'Within 30', ''],
  ['in another normal form', 'Le cafe\u0301 ferme', 'caf\u00e9', 'Le '],
  ['after a match inside a number', '130 days, or 30 days', '30 days', '130 days, or '],
  ['with characters of patterns', 'Pay (a+b)* now', '(a+b)*', 'Pay '],
])('finds an excerpt %s', (_, text, excerpt, prefix) => {
  expect(locateExcerpt(text, excerpt)).toMatchObject({ prefix, exact: excerpt });
});

it.each([
  ['other words', 'Within 14 days', '30 days'],
  ['the end of a number', 'Within 130 days', '30 days'],
  ['the start of a number', 'It costs $100.50', '$100'],
  ['a letter without its accent', 'Le cafe\u0301', 'cafe'],
  ['part of a joined emoji', 'For 👨‍👩‍👧 only', '👩'],
])('does not find %s', (_, text, excerpt) => {
  expect(locateExcerpt(text, excerpt)).toBeNull();
});

it.each([
  ['We don’t say “never”.', `don't say "never"`, 'don’t say “never”'],
  [`We don't say "never".`, 'don’t  say “never”', `don't say "never"`],
])('quotes %s with its own quotation marks', (text, excerpt, exact) => {
  expect(locateExcerpt(text, excerpt)).toEqual({ prefix: 'We ', exact, suffix: '.' });
});

it.each([
  ['one letter', 'a'.repeat(1e6), `${'a'.repeat(2000)}b${'a'.repeat(7000)}`],
  ['one digit', '1'.repeat(1e6), '1'.repeat(9000)],
  ['combining marks', '\u0301\u0323'.repeat(5e5), 'b'],
])('gets through the longest text of %s', (_, text, excerpt) => {
  expect(locateExcerpt(text, excerpt)).toBeNull();
  expect(locateExcerpt(`${text} ${excerpt}`, excerpt)?.suffix).toBe('');
});

it('finds every occurrence, overlapping ones included', () => {
  const word = (maxLength: number) =>
    fc.string({ unit: fc.constantFrom('a', 'b'), minLength: 1, maxLength, size: 'max' });
  const property = fc.property(word(40), word(6), (text, pattern) => {
    const starts = [...Array(text.length).keys()].filter((at) => text.startsWith(pattern, at));
    expect([...occurrences(text, pattern)]).toEqual(starts);
  });
  fc.assert(property, { seed: 3, numRuns: 500 });
});

it('shortens the surroundings between characters', () => {
  const family = '👨‍👩‍👧';
  const quote = { prefix: family.repeat(9), exact: 'x', suffix: family.repeat(9) };
  expect(shorten(quote, 12)).toEqual({
    prefix: `…${family}${family}`,
    exact: 'x',
    suffix: `${family}…`,
  });
});
