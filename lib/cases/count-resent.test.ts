import { expect, it } from 'vitest';
import { countResent, withoutResent } from './count-resent';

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

it.each([
  ['the customer’s messages were posted, and the answers were not', 'uavw', 'uavbwc', 'bc'],
  ['the same again, now stored in another order', 'uavwbc', 'uavbwcx', 'x'],
  ['a word said once more', 'uay', 'uabyy', 'by'],
  ['a second conversation that shares a word', 'Say', 'Sby', 'by'],
  ['a window of the latest', 'abcd', 'cdef', 'ef'],
])('keeps what is new where %s', (_, stored, sent, fresh) => {
  expect(withoutResent(items(stored), items(sent))).toEqual(items(fresh));
});
