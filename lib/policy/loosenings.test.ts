import { expect, it } from 'vitest';
import { actionPolicy } from '@/lib/gate/action-schema';
import { sourcePolicy } from '@/lib/sources/schema';
import { actionLoosenings, domainLoosenings, sourceLoosenings } from './loosenings';

const limit = { amount: '500.00', currency: 'USD', per: 'orderId' };
const ledger = { source: 'ledger', receipt: true, scopesFrom: 'list' };
const action = { oncePerCase: true, approval: 'always', limit, requires: [ledger] };

it.each([
  [{ requires: [] }, 'it no longer requires ledger'],
  [{ requires: [{ ...ledger, receipt: false }] }, 'ledger needs no receipt'],
  [{ requires: [{ ...ledger, scopesFrom: null }] }, 'ledger no longer takes its scopes from list'],
  [{ irreversible: false }, 'it counts as reversible'],
  [{ oncePerCase: false }, 'it may run more than once on a case'],
  [{ approval: null }, 'it needs no approval'],
  [{ limit: null }, 'it has no limit'],
  [{ limit: { ...limit, amount: '500.01' } }, 'its limit is $500.01 per orderId'],
  [{ limit: { ...limit, per: 'lineId' } }, 'its limit is $500.00 per lineId'],
  [{ domain: 'launch' }, 'it belongs to launch'],
  [{ limit: { ...limit, amount: '500' }, requires: [{ source: 'more' }, ledger] }, undefined],
])('an action that changes to %j: %s', (change, way) => {
  const [before, after] = [action, { ...action, ...change }].map((each) =>
    actionPolicy.parse(each),
  );
  expect(actionLoosenings(before, after)).toEqual(way ? [way] : []);
});

it.each([
  [{ maxAgeSeconds: 7200 }, 'its records may be 2 hours old'],
  [{ whenMissing: 'fail_open' }, 'it fails open'],
  [{ shape: null }, 'it has no shape'],
  [{ url: 'https://ledger.example/' }, 'it is fetched from https://ledger.example/'],
  [{ maxAgeSeconds: 60, whenMissing: 'fail_closed', description: 'Reworded.' }, undefined],
])('a source that changes to %j: %s', (change, way) => {
  const source = { domain: 'data', shape: { type: 'object' }, whenMissing: 'surface_to_owner' };
  const [before, after] = [source, { ...source, ...change }].map((each) => ({
    ...sourcePolicy.parse(each),
    hasCredential: false,
  }));
  expect(sourceLoosenings(before, after)).toEqual(way ? [way] : []);
});

it.each([
  [{ role: 'owner' }, 'a is an owner'],
  [{ email: 'b' }, 'b is a deputy'],
  [{ until: null }, 'a has a longer term'],
  [{ from: new Date(1), until: new Date(2) }, undefined],
])('a deputy who changes to %j: %s', (change, way) => {
  const deputy = { email: 'a', role: 'deputy', from: null, until: new Date(3) };
  expect(domainLoosenings([deputy], [{ ...deputy, ...change }])).toEqual(way ? [way] : []);
});
