import { readCaseTranscript } from '@/lib/cases/messages';
import { transcript, transcriptQuery } from '@/lib/cases/transcript/schema';
import { exactValues, summaryCheck } from '@/lib/cases/values/schema';
import { checkEscalation } from '@/lib/desk/check-escalation';
import { readExactValues } from '@/lib/desk/read-exact-values';
import { endpoint } from '../endpoint';

export const transcriptEndpoints = [
  endpoint({
    route: 'GET /cases/{key}/transcript',
    summary: 'Read the transcript, or what is new in it',
    query: transcriptQuery,
    response: transcript,
    operation: readCaseTranscript,
  }),
  endpoint({
    route: 'GET /cases/{key}/values',
    summary: 'List the identifiers, amounts and dates in the tool results',
    response: exactValues,
    operation: readExactValues,
  }),
  endpoint({
    route: 'GET /escalations/{id}/check',
    summary: 'Check the amounts and identifiers in the summaries and proposals',
    description: 'Each is looked for in the facts, the customer’s messages and the tool results.',
    response: summaryCheck,
    operation: checkEscalation,
  }),
] as const;
