import { expect, it } from 'vitest';
import { matchesRule, type Routable } from './match-rule';
import type { RoutingRule } from './schema';

const usd = (amount: string) => ({ amount, currency: 'USD' });
const anything = { trigger: null, tag: null, minimum: null };
const refund: Routable = { trigger: 'policy_exception', tags: ['vip'], stakes: usd('740.00') };

it.each<[Partial<RoutingRule>, boolean]>([
  [{}, true],
  [{ trigger: 'policy_exception' }, true],
  [{ trigger: 'policy_gap' }, false],
  [{ tag: 'vip' }, true],
  [{ tag: 'vi' }, false],
  [{ minimum: usd('740') }, true],
  [{ minimum: usd('99') }, true],
  [{ minimum: usd('740.00000000000000001') }, false],
  [{ minimum: { amount: '1', currency: 'EUR' } }, false],
  [{ trigger: 'policy_exception', tag: 'vip', minimum: usd('1000') }, false],
])('takes a $740.00 refund for %j: %s', (conditions, matches) => {
  expect(matchesRule({ ...anything, ...conditions }, refund)).toBe(matches);
});

it('takes nothing without stakes for a rule with an amount', () => {
  expect(matchesRule({ ...anything, minimum: usd('0') }, { ...refund, stakes: null })).toBe(false);
});

it('judges an amount by its size, as caps do', () => {
  const payout = { ...refund, stakes: usd('-740.00') };
  expect(matchesRule({ ...anything, minimum: usd('500') }, payout)).toBe(true);
});
