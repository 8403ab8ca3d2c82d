import { addDecimals, compareDecimals, formatMoney } from '@/lib/core/money';
import { chargeOf } from './charge';
import type { GateInputs, OperationFacts, OperationTrouble } from './inputs';

/** What stands against the request itself, whatever the sources say. */
export type Objection = { result: 'deny' | 'unknown'; detail: string } & (
  | { code: 'no_policy' | 'paused' | 'already_authorized' | 'once_per_case' | 'limit_unclear' }
  | { code: 'open_conflict'; conflict: string }
  | { code: 'manual_hold'; hold: string }
  | { code: 'proposal_rejected' | 'params_not_approved' | 'second_approval_pending' }
  | { code: 'approval_required' | 'limit_exceeded'; propose: boolean }
  | { code: OperationTrouble; operation: string }
);

export function* objectionsTo(inputs: GateInputs): Generator<Objection> {
  const stops = [...finalStops(inputs)];
  yield* stops;
  yield* decisionsOfPeople(inputs);
  yield* wantOfApproval(inputs, stops.length > 0);
  yield* doubts(inputs);
}

export function describeTrouble(trouble: OperationTrouble, operationId: string): string {
  return {
    readback_overdue: `Operation ${operationId} was authorised, and no readback came in time`,
    readback_mismatch: `The target does not show what operation ${operationId} should have done`,
    unauthorized_effect: `The target shows operation ${operationId}, which was never authorised`,
  }[trouble];
}

/** No owner or supervisor can lift these, so none opens a hold or a proposal. */
function* finalStops(inputs: GateInputs): Generator<Objection> {
  const { request, policy, operations, pauseOfAll } = inputs;

  if (pauseOfAll) {
    const detail = `Every action is paused: “${pauseOfAll.reason}”`;
    yield { result: 'deny', code: 'paused', detail };
  }
  if (policy?.pause) {
    const detail = `${request.action} is paused: “${policy.pause.reason}”`;
    yield { result: 'deny', code: 'paused', detail };
  }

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
}

function* decisionsOfPeople(inputs: GateInputs): Generator<Objection> {
  const { request } = inputs;

  if (inputs.approvedOtherwise) {
    const detail = `A person approved operation ${request.operationId} with other parameters`;
    yield { result: 'deny', code: 'params_not_approved', detail };
  }

  if (inputs.halfApproved && !inputs.rejected) {
    const detail = `Operation ${request.operationId} has one of the two approvals that it needs`;
    yield { result: 'deny', code: 'second_approval_pending', detail };
  }

  for (const { id, detail } of inputs.manualHolds ?? []) {
    yield { result: 'deny', code: 'manual_hold', detail, hold: id };
  }
}

function* wantOfApproval(inputs: GateInputs, isStopped: boolean): Generator<Objection> {
  const { request, policy, spent = '0' } = inputs;
  const limit = policy?.limit;
  const charge = limit && chargeOf(limit, request.params);
  const isUnclear = typeof charge === 'string';
  if (isUnclear) yield { result: 'unknown', code: 'limit_unclear', detail: charge };
  if (inputs.approvedProposal || inputs.operationIdTaken || inputs.rejected) return;

  // An approval is for one operation, so without its id there is nothing to propose.
  const propose = request.operationId !== null && !isStopped && !isUnclear && !inputs.editedAway;
  const advice = request.operationId === null ? '. Ask with an operationId to propose it' : '';

  if (limit && charge && !isUnclear) {
    const total = addDecimals(spent, charge.amount);
    if (compareDecimals(total, limit.amount) > 0) {
      const sum = formatMoney({ ...limit, amount: total });
      const detail = `This brings ${limit.per} ${charge.key} to ${sum}, which is over the limit of ${formatMoney(limit)} and needs an approval${advice}`;
      yield { result: 'deny', code: 'limit_exceeded', detail, propose };
      return;
    }
  }
  if (policy?.approval) {
    const detail = `Each ${request.action} needs an approval of its exact parameters${advice}`;
    yield { result: 'deny', code: 'approval_required', detail, propose };
  }
}

function* doubts(inputs: GateInputs): Generator<Objection> {
  const { request, policy, operations } = inputs;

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
