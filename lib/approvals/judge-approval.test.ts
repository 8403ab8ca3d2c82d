import { describe, expect, it } from 'vitest';
import type { JsonObject } from '@/lib/core/json';
import { exposureOf } from './exposure';
import { isWithin, judgeApproval } from './judge-approval';
import type { ApprovalRules } from './schema';

const usd = (amount: string | number) => ({ amount, currency: 'USD' });
const cap = [{ amount: '500.00', currency: 'USD' }];

describe('a cap of $500.00', () => {
  it.each<[string, JsonObject, boolean]>([
    ['the cap itself', usd('500'), true],
    ['a cent more', usd('500.01'), false],
    ['more by less than a double can tell', usd('500.00000000000000000001'), false],
    ['a number', usd(499.99), true],
    ['a larger number', usd(740), false],
    ['a number with an exponent', usd(1e21), false],
    ['a negative amount', usd('-740.00'), false],
    ['a small negative amount', usd(-5), true],
    ['a currency in lower case', { amount: '5', currency: 'usd' }, true],
    ['another currency', { amount: '5', currency: 'EUR' }, false],
    ['no currency', { amount: '5' }, false],
    ['no amount', { total: '740.00', currency: 'USD' }, false],
    ['a null amount', { amount: null }, false],
    ['an amount in words', usd('$5'), false],
    ['a nested amount', { payments: [usd('5')] }, false],
    ['an amount by another name', { refundAmountCents: 500 }, false],
    ['no money', { seat: '4A', passengers: 900 }, true],
  ])('meets %s', (_, params, expected) => {
    expect(isWithin(exposureOf(params, params), cap)).toBe(expected);
    expect(isWithin(exposureOf(params, params), [])).toBe(true);
  });

  const itemised = (total: string, line: string) => ({ ...usd(total), lines: [{ amount: line }] });
  const caps = [...cap, { amount: '70000', currency: 'JPY' }];

  it.each<[string, JsonObject, JsonObject, boolean]>([
    ['down to the cap', usd('740.00'), usd('500.00'), true],
    ['up', usd('100.00'), usd('740.00'), false],
    ['to another currency', usd('740'), { amount: '740', currency: 'JPY' }, false],
    ['without the currency', usd('740.00'), { amount: '5.00' }, false],
    ['without the amount', usd('740.00'), { currency: 'USD' }, false],
    ['without either', usd('740.00'), {}, false],
    ['that supplies a currency', { amount: '740' }, { amount: '740', currency: 'JPY' }, false],
    ['that lowers a line', itemised('740', '740'), itemised('500', '500'), true],
    ['that raises a line', itemised('100', '100'), itemised('100', '740'), false],
    ['that adds a line', usd('100'), itemised('100', '740'), false],
  ])('meets an edit %s', (_, proposed, edited, expected) => {
    expect(isWithin(exposureOf(proposed, edited), caps)).toBe(expected);
  });
});

describe('judgeApproval', () => {
  const rules: ApprovalRules = {
    secondApproverAbove: [{ amount: '1000.00', currency: 'USD' }],
    supervisors: [
      { id: 'ines', name: 'Ines', email: '', caps: cap },
      { id: 'maya', name: 'Maya', email: '', caps: [] },
      { id: 'tom', name: 'Tom', email: '', caps: [] },
    ],
  };

  it.each<[string, JsonObject, string[], string]>([
    ['maya', usd('1000.00'), [], 'approved'],
    ['maya', usd('1000.01'), [], 'first_approval'],
    ['maya', { amount: '1', currency: 'EUR' }, [], 'first_approval'],
    ['maya', { amount: '1' }, [], 'first_approval'],
    ['maya', usd('2000'), ['tom'], 'approved'],
    ['maya', usd('2000'), ['maya'], 'must come from another supervisor'],
    ['maya', usd('900'), ['maya'], 'approved'],
    ['ines', usd('740'), [], 'above your cap of $500.00. Transfer it to Maya or Tom'],
    ['ines', usd('2000'), ['tom'], 'Leave the second approval to Maya.'],
    ['ines', usd('2000'), ['tom', 'maya'], 'Ask an admin'],
  ])('answers %s on %j, approved by %j', (personId, params, approvedBy, expected) => {
    const exposure = exposureOf(params, params);
    const verdict = judgeApproval(rules, { exposure, personId, approvedBy });
    expect(verdict.outcome === 'refused' ? verdict.reason : verdict.outcome).toContain(expected);
  });
});
