import { expect, test } from 'vitest';
import { typeRules } from '@/lib/documents/document-types/schema';
import type { Verdict } from '@/lib/documents/values';
import { compareReviews } from './compare-reviews';
import { measureAgreement } from './measure-agreement';

const rules = typeRules.parse({
  fields: ['total', 'tip'].map((segment) => ({ segment, kind: 'money' })),
});
const document = { rules, machineFields: [{ name: 'total', value: '9.00' }] };

/** "corrected 8.00", or nothing for no verdict. */
function given(name: string, said: string) {
  const [verdict, value] = said.split(' ');
  return said ? [{ name, verdict: verdict as Verdict, value }] : [];
}

test.each([
  ['total', 'correct', 'correct', 'right right', true],
  ['total', 'correct', 'corrected 9', 'right right', true],
  ['total', 'corrected 8.00', 'corrected 8', 'wrong wrong', true],
  ['total', 'corrected 8.00', 'corrected 7.00', 'wrong wrong', false],
  ['total', 'correct', 'corrected 8.00', 'right wrong', false],
  ['total', 'invented', 'corrected 8.00', 'wrong wrong', false],
  ['total', 'invented', 'unreadable', 'wrong unknown', false],
  ['total', 'unreadable', 'unreadable', 'unknown unknown', true],
  ['total', 'correct', '', 'right unknown', false],
  ['tip', 'missed 1.00', 'missed 1', 'wrong wrong', true],
  ['tip', 'missed 1.00', 'missed 2.00', 'wrong wrong', false],
  ['tip', 'missed 1.00', '', 'wrong right', false],
  ['tip', '', 'missed 1.00', 'right wrong', false],
])('%s: "%s" beside "%s" scores %s', (name, one, other, scores, agree) => {
  const [first, second] = scores.split(' ');
  expect(compareReviews(document, given(name, one), given(name, other))).toContainEqual({
    name,
    first,
    second,
    agree,
  });
});

test('differences that all fall in one document make a wider interval than scattered ones', () => {
  const shape = (differing: number, documents: number) => ({
    agreeing: 10 - differing,
    differing,
    documents,
  });
  const together = measureAgreement([shape(0, 49), shape(10, 1)], []).agreeing;
  const scattered = measureAgreement([shape(0, 40), shape(1, 10)], []).agreeing;

  expect([together.estimate, scattered.estimate]).toEqual([0.98, 0.98]);
  expect(together.lower).toBeLessThan(scattered.lower);
});
