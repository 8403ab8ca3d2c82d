import { LETTER_OR_DIGIT } from './find-in-text';

/** Finds a value in any case of letters, but never as a piece of a longer one. */
export function wholeToken(value: string): RegExp {
  const escaped = value.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  const joiner = /@|^[\d.]+$/.test(value) ? '[_@.-]' : '[_@-]';
  const before = `(?<!${LETTER_OR_DIGIT}${joiner}?)`;
  return new RegExp(`${before}(${escaped})(?!${joiner}?${LETTER_OR_DIGIT})`, 'iu');
}
