import { expect, it } from 'vitest';
import { describeWait } from './describe-wait';

/** In March 2026, in this machine's zone. The 6th is a Friday. */
const at = (dayAndTime: string): number => Date.parse(`2026-03-${dayAndTime}`);

it.each([
  ['06T17:20', '06T16:49', 'waiting', 'Waited 0 of 30 min'],
  ['06T17:20', '06T17:02', 'waiting', 'Waited 12 of 30 min'],
  ['06T17:20', '06T17:16', 'due_soon', 'Due soon · 26 of 30 min'],
  ['06T17:05', '06T17:09', 'overdue', 'Overdue · 19 of 15 min'],
  ['06T17:05', '06T22:09', 'overdue', 'Overdue by 5 h'],
  ['06T21:00', '06T16:50', 'waiting', 'New · due 21:00'],
  ['09T09:20', '06T19:00', 'waiting', '2 h · due Mon 09:20'],
  ['09T09:20', '09T09:10', 'due_soon', 'Due soon · 09:20'],
  ['09T09:20', '09T09:25', 'overdue', 'Overdue by 5 min'],
  ['20T09:20', '06T17:00', 'waiting', '10 min · due 20 Mar'],
])('words a wait from Friday 16:50, due %s, at %s', (due, now, stage, text) => {
  expect(describeWait(at('06T16:50'), at(due), at(now))).toEqual({ stage, text });
});
