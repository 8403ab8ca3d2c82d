import { addAttempts, addFacts } from '@/lib/cases/add-to-case';
import * as schema from '@/lib/cases/schema';
import { receiveMessages } from '@/lib/conversation/receive-messages';
import { receivedMessages } from '@/lib/conversation/schema';
import { readCase } from '@/lib/desk/read-case';
import { caseFile, caseQuery } from '@/lib/desk/schema';
import { endpoint } from '../endpoint';

export const caseEndpoints = [
  endpoint({
    route: 'GET /cases/{key}',
    summary: 'Read everything that is known about a case',
    query: caseQuery,
    response: caseFile,
    operation: readCase,
  }),
  endpoint({
    route: 'POST /cases/{key}/facts',
    summary: 'Record facts',
    description:
      'Another value under the same name and issue makes a new version. An agent cannot replace ' +
      'what a person has set: its value is kept as disputed, and named in `warnings`. A fact may ' +
      'carry the `messageId` that it was taken from. A person may add the `version` that they ' +
      'saw, or 0 for a new fact; if it has changed since, the answer is 409.',
    body: schema.newFacts,
    response: schema.addedFacts,
    operation: addFacts,
  }),
  endpoint({
    route: 'POST /cases/{key}/messages',
    summary: 'Add messages to the transcript',
    description: 'A message from the customer wakes a snoozed escalation.',
    body: schema.newMessages,
    wholeBody: schema.newMessages,
    response: receivedMessages,
    operation: receiveMessages,
  }),
  endpoint({
    route: 'POST /cases/{key}/attempts',
    summary: 'Report what the agent tried',
    body: schema.newAttempts,
    response: schema.added,
    operation: addAttempts,
  }),
] as const;
