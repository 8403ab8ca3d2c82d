import { expect, it } from 'vitest';
import { typedValue } from './fact-draft';

it.each([
  ['3', 2, 3],
  ['3.10', 2, '3.10'],
  ['007', 2, '007'],
  ['9007199254740993', 2, '9007199254740993'],
  ['3', '2', '3'],
  ['false', true, false],
  ['no', true, 'no'],
])('%s in the place of %j is %j', (text, before, expected) => {
  expect(typedValue(text, before)).toBe(expected);
});
