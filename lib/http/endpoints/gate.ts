import { pageOf } from '@/lib/core/paging';
import { authorizeAction, checkAction } from '@/lib/gate/ask-gate';
import { readOperation } from '@/lib/gate/operations';
import { readBack } from '@/lib/gate/read-back';
import { readHold } from '@/lib/gate/read-hold';
import * as schema from '@/lib/gate/schema';
import { closeHold } from '@/lib/holds/close-hold';
import { listHolds } from '@/lib/holds/list-holds';
import { closing, hold, holdQuery } from '@/lib/holds/schema';
import { endpoint } from '../endpoint';
import { policyEndpoints } from './policy';
import { recordEndpoints } from './records';

export const gateEndpoints = [
  ...policyEndpoints,
  ...recordEndpoints,
  endpoint({
    route: 'POST /gate/check',
    summary: 'Ask what stands in the way of an action',
    description: 'It opens holds, and grants nothing.',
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
    response: schema.gateOperation,
    operation: readOperation,
  }),
  endpoint({
    route: 'POST /gate/operations/{operationId}/readback',
    summary: 'Report what the target shows',
    description: 'A mismatch, or an effect that was never authorised, raises a hold.',
    body: schema.readback,
    response: schema.gateOperation,
    operation: readBack,
  }),
  endpoint({
    route: 'GET /holds',
    summary: 'List holds',
    description: 'Open holds come oldest first; any other list comes newest first.',
    query: holdQuery,
    response: pageOf(hold),
    operation: listHolds,
  }),
  endpoint({
    route: 'GET /holds/{id}',
    summary: "Read a hold, with its record and the gate's checklist",
    response: schema.holdInDetail,
    operation: readHold,
  }),
  endpoint({
    route: 'POST /holds/{id}/close',
    summary: 'Close a hold, with a reason',
    description: 'Not for a hold that rests on a record, which closes when the record passes.',
    body: closing,
    response: hold,
    operation: closeHold,
  }),
] as const;
