import { describe, expect, it } from 'vitest';
import type { RecordFacts } from '@/lib/sources/judge-record';
import type { ActionPolicy } from './action-schema';
import { decide } from './decide';
import type { GateInputs, OperationFacts } from './inputs';

const now = '2026-05-15T12:00:00.000Z';
const longAgo = '2026-05-14T12:00:00.000Z';

function record(source: string, scope: string, facts: Partial<RecordFacts> = {}): RecordFacts {
  const plain = { disputed: false, shapeError: null, receiptId: null, listedScopes: null };
  return {
    source,
    scope,
    version: 1,
    digest: '',
    state: 'clear',
    verifiedAt: now,
    ...plain,
    ...facts,
  };
}

const list = (listedScopes: string[] | null, facts?: Partial<RecordFacts>): RecordFacts =>
  record('list', '', { listedScopes, ...facts });
const cohort = (scope: string, facts?: Partial<RecordFacts>): RecordFacts =>
  record('cohorts', scope, facts);

const policy: ActionPolicy = {
  irreversible: true,
  domain: null,
  oncePerCase: false,
  readbackSeconds: 300,
  requires: [{ source: 'cohorts', scopesFrom: 'list', receipt: false }],
  approval: null,
  limit: null,
};

/** The result, and then each reason. Both sources fail open, if only the gate would let them. */
function outcome(changes: Partial<GateInputs>): string[] {
  const { result, objections, checklist } = decide({
    now,
    request: { case: 'move-88', action: 'cutover', operationId: 'co-2', params: {} },
    policy,
    contracts: ['list', 'cohorts'].map((key) => ({
      key,
      domain: 'data',
      maxAgeSeconds: 3600,
      whenMissing: 'fail_open',
    })),
    records: [list(['A']), cohort('A')],
    operations: [],
    operationIdTaken: false,
    rejected: false,
    approvedOtherwise: false,
    ...changes,
  });
  const failing = checklist.filter((row) => row.result !== 'allow');
  return [
    result,
    ...objections.map(({ code }) => code),
    ...failing.map(({ code, source, scope }) => `${code} ${scope || source}`),
  ];
}

describe('required scopes', () => {
  const blocked = { state: 'blocked' } as const;

  it.each<[string, RecordFacts[], string[]]>([
    ['all in order', [list(['A']), cohort('A')], ['allow']],
    ['one listed and missing', [list(['A', 'B']), cohort('A')], ['unknown', 'record_missing B']],
    [
      'one unlisted and blocked',
      [list(['A']), cohort('A'), cohort('Z', blocked)],
      ['deny', 'record_blocked Z'],
    ],
    [
      'the whole case blocked',
      [list(['A']), cohort('A'), cohort('', blocked)],
      ['deny', 'record_blocked cohorts'],
    ],
    ['no list', [cohort('A')], ['unknown', 'record_missing list']],
    ['an empty list', [list([]), cohort('A')], ['unknown', 'no_scopes list']],
    ['a signed empty list', [list([], { receiptId: 'r' })], ['unknown', 'no_scopes list']],
    ['an unreadable list', [list(null), cohort('A')], ['unknown', 'no_scopes list']],
    ['a blocked list', [list(['A'], blocked), cohort('A')], ['deny', 'record_blocked list']],
    [
      'a stale list, a missing scope and a blocked one',
      [list(['A', 'B'], { verifiedAt: longAgo }), cohort('B', blocked)],
      ['deny', 'record_stale list', 'record_missing A', 'record_blocked B'],
    ],
  ])('%s', (_, records, wanted) => {
    expect(outcome({ records })).toEqual(wanted);
  });

  it('may fail open for a reversible action, but their list may not', () => {
    const reversible = { ...policy, irreversible: false };
    expect(outcome({ policy: reversible, records: [list(['A'])] })).toEqual(['allow']);
    expect(outcome({ policy: reversible, records: [] })).toEqual([
      'unknown',
      'record_missing list',
    ]);
  });

  it('are, without a list, those on record, or else the whole case', () => {
    const requires = [{ source: 'cohorts', scopesFrom: null, receipt: false }];
    const unlisted = { policy: { ...policy, requires } };
    expect(outcome({ ...unlisted, records: [cohort('A')] })).toEqual(['allow']);
    expect(outcome({ ...unlisted, records: [] })).toEqual(['unknown', 'record_missing cohorts']);
  });
});

describe('an open conflict', () => {
  it.each([
    ['the domain of a required source', 'data', ['unknown', 'open_conflict']],
    ["the action's own domain", 'billing', ['unknown', 'open_conflict']],
    ['another domain', 'marketing', ['allow']],
  ])('in %s', (_, domain, wanted) => {
    const conflicts = [{ id: 'cfl', topic: 'balance', domains: [domain] }];
    expect(outcome({ policy: { ...policy, domain: 'billing' }, conflicts })).toEqual(wanted);
  });
});

describe('the request', () => {
  const once = { policy: { ...policy, oncePerCase: true } };
  const earlier = (facts: Partial<OperationFacts>): Partial<GateInputs> => ({
    operations: [
      {
        id: 'op_1',
        operationId: 'co-1',
        status: 'authorized',
        readbackDueAt: longAgo,
        held: [],
        released: [],
        ...facts,
      },
    ],
  });

  it.each<[string, Partial<GateInputs>, string[]]>([
    ['no policy', { policy: null }, ['unknown', 'no_policy']],
    ['a repeat', { operationIdTaken: true }, ['deny', 'already_authorized']],
    ['a rejection', { rejected: true, policy: null }, ['deny', 'proposal_rejected', 'no_policy']],
    ['a second run', earlier({ status: 'confirmed' }), ['allow']],
    ['once, done', { ...once, ...earlier({ status: 'confirmed' }) }, ['deny', 'once_per_case']],
    [
      'once, bypassed',
      { ...once, ...earlier({ status: 'unauthorized' }) },
      ['deny', 'once_per_case'],
    ],
    ['once, with no effect', { ...once, ...earlier({ status: 'no_effect' }) }, ['allow']],
    ['a readback that is due now', earlier({ readbackDueAt: now }), ['allow']],
    ['an overdue readback', earlier({}), ['unknown', 'readback_overdue']],
    ['one that is held', earlier({ held: ['readback_overdue'] }), ['unknown', 'readback_overdue']],
    ['one that its owner closed', earlier({ released: ['readback_overdue'] }), ['allow']],
    [
      'a mismatch',
      earlier({ status: 'mismatch', held: ['readback_mismatch'] }),
      ['unknown', 'readback_mismatch'],
    ],
  ])('%s', (_, changes, wanted) => {
    expect(outcome(changes)).toEqual(wanted);
  });
});
