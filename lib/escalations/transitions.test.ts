import { expect, it } from 'vitest';
import { refusalOf } from './transitions';

const me = { id: 'me', name: 'Maya' };
const other = { id: 'other', name: 'Tom' };

it.each([
  // status, holder, then claim, release, decide, finish
  ['open', null, [null, 'wrong_state', null, null]],
  ['claimed', me, [null, null, null, null]],
  ['claimed', other, Array(4).fill('already_claimed')],
  ['resolved', me, Array(4).fill('wrong_state')],
  ['handed_back', other, Array(4).fill('wrong_state')],
  ['withdrawn', null, Array(4).fill('wrong_state')],
])('an escalation that is %s, held by %j', (status, holder, codes) => {
  const refusals = ['claim', 'release', 'decide', 'finish'].map(
    (move) => refusalOf(move, { status, holder }, me.id)?.code ?? null,
  );
  expect(refusals).toEqual(codes);
});

it.each([
  ['open', null, 'claim decide finish snooze transfer'],
  ['claimed', me, 'claim decide finish snooze transfer release reply'],
  ['claimed', other, 'takeOver'],
  ['snoozed', null, 'claim decide finish snooze transfer'],
  ['snoozed', me, 'claim decide finish snooze transfer release reply'],
  ['snoozed', other, 'takeOver'],
  ['resolved', me, 'reopen'],
  ['handed_back', other, 'reopen'],
  ['withdrawn', null, 'reopen'],
])('one that is %s and held by %j allows: %s', (status, holder, allowed) => {
  const moves = 'claim decide finish snooze transfer release reply takeOver reopen'.split(' ');
  const open = moves.filter((move) => !refusalOf(move, { status, holder }, me.id));
  expect(open.join(' ')).toBe(allowed);
});
