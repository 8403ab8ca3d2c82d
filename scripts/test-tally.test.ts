import { expect, test } from 'vitest';
import { nothing, playwrightReport, total, vitestReport, withOutcome } from './test-tally';

test('adds up both runners, and a test that needed a retry has failed', () => {
  const counts = { numPassedTests: 5, numFailedTests: 1, numPendingTests: 2, numTodoTests: 1 };
  const stats = { expected: 3, unexpected: 1, flaky: 1, skipped: 1 };
  expect(total([vitestReport.parse(counts), playwrightReport.parse({ stats })])).toEqual({
    passed: 8,
    failed: 3,
    skipped: 4,
  });
});

test('a failed step counts once if it has no failed test, and adds nothing if it has', () => {
  expect(withOutcome(nothing, true).failed).toBe(0);
  expect(withOutcome(nothing, false).failed).toBe(1);
  expect(withOutcome({ ...nothing, failed: 3 }, false).failed).toBe(3);
});
