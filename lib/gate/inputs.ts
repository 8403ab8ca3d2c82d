import type { JsonObject } from '@/lib/core/json';
import type {
  AttestationFacts,
  Contract,
  FetchFailure,
  RecordFacts,
} from '@/lib/sources/judge-record';
import type { ActionPolicy, Pause } from './action-schema';
import type { OperationStatus } from './operation-schema';

// All of this is plain JSON, and is saved with each decision. A member that is optional is absent
// from older saved inputs, which must replay as they were decided.

export interface Evidence {
  now: string;
  contracts: Contract[];
  records: RecordFacts[];
  failures?: FetchFailure[];
  /** For the request's action and operation. */
  attestations?: AttestationFacts[];
}

export type OperationTrouble = 'readback_overdue' | 'readback_mismatch' | 'unauthorized_effect';

/** An operation of the same action on the same case. */
export interface OperationFacts {
  id: string;
  operationId: string;
  status: OperationStatus;
  readbackDueAt: string | null;
  /** What its open holds are about, and what its closed ones were. */
  held: OperationTrouble[];
  released: OperationTrouble[];
}

/** What people have decided about the request's operation. */
export interface ApprovalFacts {
  /** A person rejected a proposal for it. */
  rejected: boolean;
  /** A person approved it, but only with other parameters. */
  approvedOtherwise: boolean;
  /** It has one of the two approvals that it needs. */
  halfApproved?: boolean;
  /** The proposal whose approval is live, for this action and these very parameters. */
  approvedProposal?: string | null;
  /** These parameters were proposed, and a live approval puts others in their place. */
  editedAway?: boolean;
}

/** Everything that a decision rests on. */
export interface GateInputs extends Evidence, ApprovalFacts {
  request: { case: string; action: string; operationId: string | null; params: JsonObject };
  policy: (ActionPolicy & { pause?: Pause | null }) | null;
  pauseOfAll?: Pause | null;
  operations: OperationFacts[];
  /** The request's operationId is in use, on any case and for any action. */
  operationIdTaken: boolean;
  /** The open ones on the case. */
  conflicts?: { id: string; topic: string; domains: string[] }[];
  manualHolds?: { id: string; detail: string }[];
  /** The running total that the request would add to, if its action has a limit. */
  spent?: string;
}
