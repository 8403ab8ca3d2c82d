import { SECOND } from '@/lib/core/time';
import type { RecordState, WhenMissing } from './schema';
import { describeSeconds } from './words';

export interface Contract {
  key: string;
  domain: string;
  maxAgeSeconds: number;
  whenMissing: WhenMissing;
}

/** All that the gate needs to know of a current record. Plain JSON, so that it can be saved. */
export interface RecordFacts {
  source: string;
  scope: string;
  version: number;
  digest: string;
  state: RecordState;
  verifiedAt: string;
  /** Its version was seen with two contents. */
  disputed: boolean;
  shapeError: string | null;
  receiptId: string | null;
  /** What `content.scopes` lists, where that is a list of names. */
  listedScopes: string[] | null;
}

/** What an action asks of a record. */
export interface Demand {
  receipt: boolean;
  mayFailOpen: boolean;
}

export interface Verdict {
  result: 'allow' | 'deny' | 'unknown';
  code:
    | 'record_disputed'
    | 'record_missing'
    | 'record_stale'
    | 'record_out_of_shape'
    | 'record_blocked'
    | 'receipt_required'
    | 'record_signed'
    | 'record_clear';
  detail: string;
  /** It passes only because its source fails open. */
  failedOpen?: true;
}

/** For a record that is looked at with no action in mind. */
export const plainDemand: Demand = { receipt: false, mayFailOpen: false };

/** One source and scope. The order of the conditions is the rule: the first match decides. */
export function judgeRecord(
  contract: Contract,
  record: RecordFacts | undefined,
  demand: Demand,
  now: Date,
): Verdict {
  const unusable = (code: Verdict['code'], detail: string): Verdict =>
    failsOpen(contract, record, demand)
      ? { result: 'allow', code, detail, failedOpen: true }
      : { result: 'unknown', code, detail };

  if (!record) return unusable('record_missing', 'No record has arrived');

  const version = `Version ${record.version}`;
  if (record.disputed) {
    const detail = `${version} arrived with different contents`;
    return { result: 'unknown', code: 'record_disputed', detail };
  }
  if (isStale(contract, record, now)) {
    const limit = describeSeconds(contract.maxAgeSeconds);
    return unusable('record_stale', `${version} is stale: not verified within ${limit}`);
  }
  if (record.shapeError) {
    return unusable('record_out_of_shape', `${version} is out of shape: ${record.shapeError}`);
  }
  if (record.receiptId) {
    const detail = `A receipt covers version ${record.version}`;
    return { result: 'allow', code: 'record_signed', detail };
  }
  if (record.state === 'blocked') {
    return { result: 'deny', code: 'record_blocked', detail: `${version} is blocked and unsigned` };
  }
  if (demand.receipt) {
    return { result: 'deny', code: 'receipt_required', detail: `${version} needs a signature` };
  }
  return { result: 'allow', code: 'record_clear', detail: `${version} is clear` };
}

export function isStale(contract: Contract, record: RecordFacts, now: Date): boolean {
  return now.getTime() - Date.parse(record.verifiedAt) > contract.maxAgeSeconds * SECOND;
}

/** Whether a record calls for a hold even before anyone asks the gate. */
export function blocksByItself(record: RecordFacts): boolean {
  return record.disputed || (record.state === 'blocked' && !record.receiptId);
}

function failsOpen(contract: Contract, record: RecordFacts | undefined, demand: Demand): boolean {
  return (
    contract.whenMissing === 'fail_open' &&
    demand.mayFailOpen &&
    !demand.receipt &&
    record?.state !== 'blocked'
  );
}
