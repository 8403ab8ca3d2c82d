// Latin letters only, so that an identifier is found in scripts that leave no spaces around it.
export const LETTER_OR_DIGIT = '[\\p{Script=Latin}\\d]';

/** Finds a value in any case of letters, but never as a piece of a longer one. */
export function wholeToken(value: string): RegExp {
  const escaped = value.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  const joiner = /@|^[\d.]+$/.test(value) ? '[_@.-]' : '[_@-]';
  const before = `(?<!${LETTER_OR_DIGIT}${joiner}?)`;
  return new RegExp(`${before}(${escaped})(?!${joiner}?${LETTER_OR_DIGIT})`, 'iu');
}
