import { SECOND } from '@/lib/core/time';
import type { RecordState } from './record-schema';
import type { WhenMissing } from './schema';
import { describeSeconds } from './words';

export interface Contract {
  key: string;
  domain: string;
  maxAgeSeconds: number;
  whenMissing: WhenMissing;
  /** Inputs that were saved with a decision may lack it. */
  fetched?: boolean;
}

/** A source and a scope, within one case. */
export interface Place {
  source: string;
  scope: string;
}

/** All that the gate needs to know of a current record. Plain JSON, so that it can be saved. */
export interface RecordFacts extends Place {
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
  authorId?: string | null;
}

/** Why there is no record to rely on, which leaves the matter to the contract. */
export interface Fault {
  code:
    | 'record_missing'
    | 'source_unreachable'
    | 'record_behind'
    | 'record_stale'
    | 'record_out_of_shape';
  detail: string;
}

export type FetchFailure = Place & Fault;

export interface AttestationFacts extends Place {
  id: string;
  state: RecordState;
  by: string;
  /** The version that was current when it was given. */
  version: number | null;
}

/** All that is known of one place. */
export interface Known {
  record?: RecordFacts;
  failure?: Fault;
  attestation?: AttestationFacts;
}

/** What an action asks of a record. */
export interface Demand {
  receipt: boolean;
  mayFailOpen: boolean;
}

export interface Verdict {
  result: 'allow' | 'deny' | 'unknown';
  code:
    | Fault['code']
    | 'record_disputed'
    | 'record_blocked'
    | 'receipt_required'
    | 'record_signed'
    | 'record_attested'
    | 'record_clear';
  detail: string;
  /** It passes only because its source fails open. */
  failedOpen?: true;
}

/** For a record that is looked at with no action in mind. */
export const plainDemand: Demand = { receipt: false, mayFailOpen: false };

/** One source and scope. The order of the conditions is the rule: the first match decides. */
export function judgeRecord(contract: Contract, known: Known, demand: Demand, now: Date): Verdict {
  const { record } = known;
  if (record?.disputed) {
    const detail = `Version ${record.version} arrived with different contents`;
    return { result: 'unknown', code: 'record_disputed', detail };
  }

  const fault = faultOf(contract, known, now);
  if (fault || !record) return byContract(contract, known, demand, fault ?? neverArrived);

  const version = `Version ${record.version}`;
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

const neverArrived: Fault = { code: 'record_missing', detail: 'No record has arrived' };

function faultOf(contract: Contract, { record, failure }: Known, now: Date): Fault | null {
  if (failure) return { code: failure.code, detail: failure.detail };
  if (!record) return null;

  const version = `Version ${record.version}`;
  if (isStale(contract, record, now)) {
    const limit = describeSeconds(contract.maxAgeSeconds);
    return { code: 'record_stale', detail: `${version} is stale: not verified within ${limit}` };
  }
  if (!record.shapeError) return null;
  const detail = `${version} is out of shape: ${record.shapeError}`;
  return { code: 'record_out_of_shape', detail };
}

function byContract(contract: Contract, known: Known, demand: Demand, fault: Fault): Verdict {
  const { record, attestation } = known;
  const wasBlocked = record?.state === 'blocked';

  if (contract.whenMissing === 'fail_open') {
    const opens = demand.mayFailOpen && !demand.receipt && !wasBlocked;
    if (opens) return { ...fault, result: 'allow', failedOpen: true };
  }

  const isAttested = attestation && attestation.version === (record?.version ?? null);
  if (contract.whenMissing === 'surface_to_owner' && isAttested) {
    const detail = `${fault.detail}, and ${attestation.by} attests that it is ${attestation.state}`;
    if (attestation.state === 'blocked') return { result: 'deny', code: 'record_blocked', detail };

    const lacksReceipt = (demand.receipt || wasBlocked) && !record?.receiptId;
    if (!lacksReceipt) return { result: 'allow', code: 'record_attested', detail };
  }
  return { ...fault, result: 'unknown' };
}
