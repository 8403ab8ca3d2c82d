import { expect, it } from 'vitest';
import { verdictOn } from './attempt-words';

it.each([
  ['failed', null, [], 'It failed, so the answer is not known'],
  ['failed', 'rate_limited', null, 'Rate limited, so the answer is not known'],
  ['failed', 'HTTP_503', null, 'HTTP_503, so the answer is not known'],
  ['empty', null, [], 'The look-up worked and found nothing'],
  ['empty', 'timeout', null, 'Timeout, so there may be more than it found'],
  ['ok', null, ' ', 'It worked. The agent reported no result'],
  ['ok', null, 0, null],
  ['partial', null, {}, 'Only part of the answer came back. The agent did not say which'],
])('words %s, %s, %j', (outcome, failure, result, expected) => {
  expect(verdictOn({ outcome, failure, result })).toBe(expected);
});
