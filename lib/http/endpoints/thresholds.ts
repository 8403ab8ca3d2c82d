import { pageOf } from '@/lib/core/paging';
import { documentType } from '@/lib/documents/document-types/schema';
import { activateOffers } from '@/lib/documents/thresholds/activate-offers';
import { listHistory } from '@/lib/documents/thresholds/list-history';
import { readThresholds } from '@/lib/documents/thresholds/read-thresholds';
import { removeThreshold, restoreThreshold } from '@/lib/documents/thresholds/reverse-decision';
import * as schema from '@/lib/documents/thresholds/schema';
import { setTarget } from '@/lib/documents/thresholds/set-target';
import { endpoint } from '../endpoint';

export const thresholdEndpoints = [
  endpoint({
    route: 'GET /thresholds',
    summary: 'Read each field’s threshold, its offer and the labels that it still needs',
    query: schema.thresholdsQuery,
    response: schema.thresholdsReport,
    operation: readThresholds,
  }),
  endpoint({
    route: 'GET /document-types/{name}/thresholds/history',
    summary: 'List the thresholds that a field has had, the newest first',
    query: schema.historyQuery,
    response: pageOf(schema.pastActivation),
    operation: listHistory,
  }),
  endpoint({
    route: 'PUT /document-types/{name}/target',
    summary: 'Set the error rate that a type’s thresholds are certified for',
    description:
      'Attempts that are due at the new target start at once. Thresholds in force keep theirs.',
    body: schema.targetChange,
    response: documentType,
    operation: setTarget,
  }),
  endpoint({
    route: 'POST /document-types/{name}/thresholds/activate',
    summary: 'Activate certified offers',
    description: 'If one of them is no longer on offer, the answer is 409 and none is activated.',
    body: schema.offersChoice,
    response: documentType,
    operation: activateOffers,
  }),
  endpoint({
    route: 'POST /thresholds/{id}/remove',
    summary: 'Take a threshold away, so that its field is always reviewed',
    body: schema.removal,
    response: documentType,
    operation: removeThreshold,
  }),
  endpoint({
    route: 'POST /thresholds/{id}/restore',
    summary: 'Go back to an earlier threshold',
    description: 'It keeps its certificate, unless a drift alarm has discarded that: then 409.',
    body: schema.restoration,
    response: documentType,
    operation: restoreThreshold,
  }),
] as const;
