import { done } from '@/lib/core/fields';
import { marking } from '@/lib/core/mark';
import { escalation } from '@/lib/escalations/schema';
import { hold } from '@/lib/holds/schema';
import { reportCost } from '@/lib/scorecard/costs';
import { markEscalation, markHold, unmarkEscalation, unmarkHold } from '@/lib/scorecard/marks';
import { readScorecard } from '@/lib/scorecard/read-scorecard';
import { newCost, scorecard, scorecardQuery } from '@/lib/scorecard/schema';
import { endpoint } from '../endpoint';

export const scorecardEndpoints = [
  endpoint({
    route: 'GET /scorecard',
    summary: 'Read how the desk and its agents did in a period',
    query: scorecardQuery,
    response: scorecard,
    operation: readScorecard,
  }),
  endpoint({
    route: 'POST /cases/{key}/costs',
    summary: 'Report what some work on a case has cost',
    body: newCost,
    response: done,
    operation: reportCost,
  }),
  endpoint({
    route: 'PUT /escalations/{id}/unnecessary',
    summary: 'Mark a finished escalation as unnecessary',
    body: marking,
    response: escalation,
    operation: markEscalation,
  }),
  endpoint({
    route: 'DELETE /escalations/{id}/unnecessary',
    summary: 'Take back that an escalation was unnecessary',
    response: escalation,
    operation: unmarkEscalation,
  }),
  endpoint({
    route: 'PUT /holds/{id}/false',
    summary: 'Mark a hold as false, as its owner',
    description: 'It lifts nothing.',
    body: marking,
    response: hold,
    operation: markHold,
  }),
  endpoint({
    route: 'DELETE /holds/{id}/false',
    summary: 'Take back that a hold was false',
    response: hold,
    operation: unmarkHold,
  }),
] as const;
