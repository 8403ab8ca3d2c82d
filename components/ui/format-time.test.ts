import { expect, test } from 'vitest';
import { formatRelative } from './format-time';

test.each([
  [59, 'just now'],
  [-5, 'just now'],
  [60, '1 min ago'],
  [3599, '59 min ago'],
  [3600, '1 h ago'],
  [86_400, '1 day ago'],
  [200_000, '2 days ago'],
  [-1080, 'in 18 min'],
])('%i seconds in the past reads "%s"', (seconds, words) => {
  const now = Date.UTC(2026, 4, 14);
  expect(formatRelative(now - seconds * 1000, now)).toBe(words);
});
