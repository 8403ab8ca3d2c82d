import { readCaseTranscript } from '@/lib/cases/messages';
import { transcript, transcriptQuery } from '@/lib/cases/transcript/schema';
import { endpoint } from '../endpoint';

export const transcriptEndpoints = [
  endpoint({
    route: 'GET /cases/{key}/transcript',
    summary: 'Read the transcript, or what is new in it',
    query: transcriptQuery,
    response: transcript,
    operation: readCaseTranscript,
  }),
] as const;
