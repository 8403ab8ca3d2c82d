import { expect, it } from 'vitest';
import { type Demand, judgeRecord, type RecordFacts } from './judge-record';
import type { WhenMissing } from './schema';

const now = new Date('2026-05-15T12:00:00Z');
const fresh: RecordFacts = {
  source: 'reconciliation',
  scope: 'A',
  version: 12,
  digest: 'sha256:0',
  state: 'clear',
  verifiedAt: '2026-05-15T11:00:00.000Z',
  disputed: false,
  shapeError: null,
  receiptId: null,
  listedScopes: null,
};

const stale = { verifiedAt: '2026-05-15T10:59:59.999Z' };
const blocked = { state: 'blocked' } as const;
const signed = { receiptId: 'rcpt_1' };
const misshapen = { shapeError: 'content/total must be string' };
const receipt = { receipt: true };

it.each<[WhenMissing, Partial<RecordFacts> | null, Partial<Demand>, string]>([
  ['fail_closed', {}, {}, 'allow record_clear'],
  ['fail_closed', {}, receipt, 'deny receipt_required'],
  ['fail_closed', signed, receipt, 'allow record_signed'],
  ['fail_closed', blocked, {}, 'deny record_blocked'],
  ['fail_closed', blocked, receipt, 'deny record_blocked'],
  ['fail_closed', { ...blocked, ...signed }, {}, 'allow record_signed'],
  ['fail_closed', null, {}, 'unknown record_missing'],
  ['fail_closed', { ...stale, ...signed }, {}, 'unknown record_stale'],
  ['fail_closed', { ...stale, ...blocked }, {}, 'unknown record_stale'],
  ['fail_closed', { ...misshapen, ...signed }, {}, 'unknown record_out_of_shape'],
  ['fail_closed', { disputed: true, ...signed }, {}, 'unknown record_disputed'],
  ['surface_to_owner', null, {}, 'unknown record_missing'],
  ['surface_to_owner', stale, {}, 'unknown record_stale'],
  ['fail_open', null, {}, 'allow record_missing'],
  ['fail_open', stale, {}, 'allow record_stale'],
  ['fail_open', misshapen, {}, 'allow record_out_of_shape'],
  ['fail_open', blocked, {}, 'deny record_blocked'],
  ['fail_open', null, { mayFailOpen: false }, 'unknown record_missing'],
  ['fail_open', null, receipt, 'unknown record_missing'],
  ['fail_open', { ...stale, ...blocked }, {}, 'unknown record_stale'],
  ['fail_open', { ...misshapen, ...blocked }, {}, 'unknown record_out_of_shape'],
  ['fail_open', { ...stale, disputed: true }, {}, 'unknown record_disputed'],
])('%s, with the record %j and the demand %j, gives %s', (whenMissing, record, demand, wanted) => {
  const { result, code } = judgeRecord(
    { key: 'reconciliation', domain: 'data', maxAgeSeconds: 3600, whenMissing },
    { record: record ? { ...fresh, ...record } : undefined },
    { receipt: false, mayFailOpen: true, ...demand },
    now,
  );
  expect(`${result} ${code}`).toBe(wanted);
});

const failure = { code: 'source_unreachable', detail: 'It is down' } as const;

it.each<[WhenMissing, Partial<RecordFacts> | null, Partial<Demand>, object | null, string]>([
  ['fail_closed', signed, {}, null, 'unknown source_unreachable'],
  ['fail_closed', {}, {}, {}, 'unknown source_unreachable'],
  ['fail_open', {}, {}, null, 'allow source_unreachable'],
  ['fail_open', blocked, {}, null, 'unknown source_unreachable'],
  ['surface_to_owner', {}, {}, null, 'unknown source_unreachable'],
  ['surface_to_owner', {}, {}, {}, 'allow record_attested'],
  ['surface_to_owner', null, {}, { version: null }, 'allow record_attested'],
  ['surface_to_owner', {}, {}, { version: 11 }, 'unknown source_unreachable'],
  ['surface_to_owner', {}, {}, blocked, 'deny record_blocked'],
  ['surface_to_owner', blocked, {}, {}, 'unknown source_unreachable'],
  ['surface_to_owner', {}, receipt, {}, 'unknown source_unreachable'],
  ['surface_to_owner', signed, receipt, {}, 'allow record_attested'],
  ['surface_to_owner', { disputed: true }, {}, {}, 'unknown record_disputed'],
])(
  'a %s source that is down, last seen as %j, with the demand %j and the attestation %j, gives %s',
  (whenMissing, record, demand, attested, wanted) => {
    const word = { ...fresh, id: 'att_1', by: 'Dana' };
    const { result, code } = judgeRecord(
      { key: 'reconciliation', domain: 'data', maxAgeSeconds: 3600, whenMissing },
      {
        record: record ? { ...fresh, ...record } : undefined,
        failure,
        attestation: attested ? { ...word, ...attested } : undefined,
      },
      { receipt: false, mayFailOpen: true, ...demand },
      now,
    );
    expect(`${result} ${code}`).toBe(wanted);
  },
);
