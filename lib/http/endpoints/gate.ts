import { pageOf } from '@/lib/core/paging';
import { authorizeAction } from '@/lib/gate/authorize-action';
import { checkAction } from '@/lib/gate/check-action';
import { dryRun } from '@/lib/gate/dry-run';
import { listApprovals } from '@/lib/gate/list-approvals';
import * as past from '@/lib/gate/operation-schema';
import { listOperations, readOperation } from '@/lib/gate/operations';
import { listDecisions, readDecision, replayDecision } from '@/lib/gate/past-decisions';
import { readBack } from '@/lib/gate/read-back';
import * as schema from '@/lib/gate/schema';
import { endpoint } from '../endpoint';

export const gateEndpoints = [
  endpoint({
    route: 'POST /gate/check',
    summary: 'Ask what stands in the way of an action',
    description:
      'It opens holds and proposals, and grants nothing. With `wait`, a blocked answer comes ' +
      'when its reasons change.',
    query: schema.waitQuery,
    body: schema.checkRequest,
    response: schema.gateAnswer,
    operation: checkAction,
    neverReplayed: true,
  }),
  endpoint({
    route: 'POST /gate/authorize',
    summary: 'Authorise one operation, at the moment of action',
    description: 'An operation is allowed at most once, until a readback says `no_effect`.',
    body: schema.authorizeRequest,
    response: schema.gateAnswer,
    operation: authorizeAction,
    neverReplayed: true,
  }),
  endpoint({
    route: 'GET /gate/operations/{operationId}',
    summary: 'Read an operation',
    response: past.gateOperation,
    operation: readOperation,
  }),
  endpoint({
    route: 'POST /gate/operations/{operationId}/readback',
    summary: 'Report what the target shows',
    description: 'A mismatch, or an effect that was never authorised, raises a hold.',
    body: past.readback,
    response: past.gateOperation,
    operation: readBack,
  }),
  endpoint({
    route: 'POST /gate/dry-run',
    summary: 'See what the gate would say, and leave nothing behind',
    body: schema.dryRunRequest,
    response: schema.dryRunResult,
    operation: dryRun,
    neverReplayed: true,
  }),
  endpoint({
    route: 'GET /gate/approvals',
    summary: 'List operations that are approved and not yet authorised',
    query: past.gateQuery,
    response: pageOf(past.gateApproval),
    operation: listApprovals,
  }),
  endpoint({
    route: 'GET /gate/operations',
    summary: 'List operations, newest first',
    query: past.operationQuery,
    response: pageOf(past.gateOperation),
    operation: listOperations,
  }),
  endpoint({
    route: 'GET /gate/decisions',
    summary: 'List decisions, newest first',
    query: past.decisionQuery,
    response: pageOf(past.gateDecision),
    operation: listDecisions,
  }),
  endpoint({
    route: 'GET /gate/decisions/{id}',
    summary: 'Read a decision, with its inputs',
    response: past.decisionInDetail,
    operation: readDecision,
  }),
  endpoint({
    route: 'GET /gate/decisions/{id}/replay',
    summary: 'Decide again on the saved inputs',
    response: past.replay,
    operation: replayDecision,
  }),
] as const;
