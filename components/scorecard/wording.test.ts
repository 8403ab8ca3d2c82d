import { expect, test } from 'vitest';
import { printSeconds } from './wording';

test.each([
  [0.2, '0 s'],
  [59.6, '1 min'],
  [750, '12 min 30 s'],
  [3605, '1 h'],
  [12_000, '3 h 20 min'],
  [187_260, '2 d 4 h'],
])('%d seconds are %s', (seconds, words) => expect(printSeconds(seconds)).toBe(words));
