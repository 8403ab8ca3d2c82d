import { expect, it } from 'vitest';
import { locateExcerpt, shorten } from './excerpt';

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

it('shortens the surroundings between characters', () => {
  const family = '👨‍👩‍👧';
  const quote = { prefix: family.repeat(9), exact: 'x', suffix: family.repeat(9) };
  expect(shorten(quote, 12)).toEqual({
    prefix: `…${family}${family}`,
    exact: 'x',
    suffix: `${family}…`,
  });
});
