import type { JsonObject } from '@/lib/core/json';
import { checklist, type ChecklistRow, type Evidence } from './checklist';
import type { ActionPolicy, GateResult, OperationStatus } from './schema';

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

/** An open conflict on the case. */
export interface ConflictFacts {
  id: string;
  topic: string;
  domains: string[];
}

/** Everything that a decision rests on. It is plain JSON, and is saved with the decision. */
export interface GateInputs extends Evidence {
  request: { case: string; action: string; operationId: string | null; params: JsonObject };
  policy: ActionPolicy | null;
  operations: OperationFacts[];
  /** The request's operationId is in use, on any case and for any action. */
  operationIdTaken: boolean;
  /** A person rejected a proposal for this operation. */
  rejected: boolean;
  /** A person approved this operation, but only with other parameters. */
  approvedOtherwise: boolean;
  /** Absent from decisions that were saved before there were conflicts. */
  conflicts?: ConflictFacts[];
  /** It has one of the two approvals that it needs. Older saved inputs lack this. */
  halfApproved?: boolean;
}

/** What stands against the request itself, whatever the sources say. */
export type Objection = { result: 'deny' | 'unknown'; detail: string } & (
  | { code: 'no_policy' | 'already_authorized' | 'once_per_case' }
  | { code: 'open_conflict'; conflict: string }
  | { code: 'proposal_rejected' | 'params_not_approved' | 'second_approval_pending' }
  | { code: OperationTrouble; operation: string }
);

export interface Decision {
  result: GateResult;
  objections: Objection[];
  checklist: ChecklistRow[];
}

/** The gate. Any deny wins, then any unknown; every reason is kept. */
export function decide(inputs: GateInputs): Decision {
  const objections = [...objectionsTo(inputs)];
  const rows = inputs.policy ? checklist(inputs.policy, inputs) : [];
  const results = new Set([...objections, ...rows].map(({ result }) => result));
  const result = results.has('deny') ? 'deny' : results.has('unknown') ? 'unknown' : 'allow';
  return { result, objections, checklist: rows };
}

export function describeTrouble(trouble: OperationTrouble, operationId: string): string {
  return {
    readback_overdue: `Operation ${operationId} was authorised, and no readback came in time`,
    readback_mismatch: `The target does not show what operation ${operationId} should have done`,
    unauthorized_effect: `The target shows operation ${operationId}, which was never authorised`,
  }[trouble];
}

function* objectionsTo(inputs: GateInputs): Generator<Objection> {
  const { request, policy, operations } = inputs;

  if (inputs.operationIdTaken) {
    const detail = `Operation ${request.operationId} is already authorised or has taken effect`;
    yield { result: 'deny', code: 'already_authorized', detail };
  }

  const other = operations.find(
    ({ operationId, status }) => operationId !== request.operationId && status !== 'no_effect',
  );
  if (policy?.oncePerCase && other) {
    const detail = `${request.action} runs once on a case, and operation ${other.operationId} came first`;
    yield { result: 'deny', code: 'once_per_case', detail };
  }

  if (inputs.rejected) {
    const detail = `A person rejected operation ${request.operationId}`;
    yield { result: 'deny', code: 'proposal_rejected', detail };
  }

  if (inputs.approvedOtherwise) {
    const detail = `A person approved operation ${request.operationId} with other parameters`;
    yield { result: 'deny', code: 'params_not_approved', detail };
  }

  if (inputs.halfApproved && !inputs.rejected) {
    const detail = `Operation ${request.operationId} has one of the two approvals that it needs`;
    yield { result: 'deny', code: 'second_approval_pending', detail };
  }

  if (!policy) {
    const detail = `Nobody has declared what ${request.action} requires`;
    yield { result: 'unknown', code: 'no_policy', detail };
  }

  // An action requires its own domain, and those of the sources that it relies on.
  const required = [policy?.domain, ...inputs.contracts.map(({ domain }) => domain)];
  for (const { id, topic, domains } of inputs.conflicts ?? []) {
    if (!domains.some((domain) => required.includes(domain))) continue;
    const detail = `Claims on “${topic}” conflict, and the conflict is open`;
    yield { result: 'unknown', code: 'open_conflict', detail, conflict: id };
  }

  for (const operation of operations) {
    for (const code of troublesOf(operation, inputs.now)) {
      const detail = describeTrouble(code, operation.operationId);
      yield { result: 'unknown', code, detail, operation: operation.id };
    }
  }
}

function troublesOf(operation: OperationFacts, now: string): Set<OperationTrouble> {
  const { status, readbackDueAt, held, released } = operation;
  const isLate = readbackDueAt !== null && Date.parse(readbackDueAt) < Date.parse(now);
  const isOverdue = status === 'authorized' && isLate && !released.includes('readback_overdue');
  return new Set(isOverdue ? [...held, 'readback_overdue'] : held);
}
