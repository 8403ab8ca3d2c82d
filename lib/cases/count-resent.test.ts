import { expect, it } from 'vitest';
import { countResent } from './count-resent';

const items = (letters) => [...letters].map((digest) => ({ digest }));

it.each([
  ['nothing stored', '', 'abc', 0],
  ['the same history', 'abc', 'abc', 3],
  ['a longer history', 'abc', 'abcde', 3],
  ['a shorter history', 'abc', 'ab', 2],
  ['a window of the latest', 'abcd', 'cdef', 2],
  ['a history that went another way', 'abc', 'abx', 2],
  ['a second conversation under one prompt, sent again', 'Sabcd', 'Scde', 3],
  ['the last message said twice', 'Sab', 'Sabb', 3],
  ['a new conversation', 'abc', 'xyz', 0],
  ['something said again later', 'abc', 'bx', 0],
])('%s', (_, stored, sent, resent) => {
  expect(countResent(items(stored), items(sent))).toBe(resent);
});
