import { z } from 'zod';
import { contextQuery } from '@/lib/cases/details-schema';
import { newFacts } from '@/lib/cases/schema';
import { keyOrInteger, text } from '@/lib/core/fields';
import { newEscalation } from '@/lib/escalations/schema';
import { newClaims } from '@/lib/evidence/claim-schema';
import { checkRequest } from '@/lib/gate/schema';
import type { endpoints } from '../endpoints';

/** One endpoint, as a model sees it. Arguments that neither its path nor its query takes are the body. */
export interface Tool {
  name: string;
  route: (typeof endpoints)[number]['route'];
  description: string;
  input: z.ZodObject;
  /** The argument that fills in the route's path. */
  inPath?: string;
}

/** Clients give up on a call after 60 seconds. */
const MAX_WAIT_SECONDS = 25;

const onCase = { case: keyOrInteger.describe('The key of the case, such as an order number.') };
const repeatable = {
  idempotencyKey: text(255)
    .optional()
    .describe(
      'Any text that is unique to this call. Sent again with the same, it takes effect once.',
    ),
};
const wait = z.coerce
  .number()
  .min(0)
  .overwrite((seconds) => Math.min(seconds, MAX_WAIT_SECONDS))
  .describe(`Seconds, up to ${MAX_WAIT_SECONDS}.`);
const waiting = z.object({ id: text(100), wait: wait.default(MAX_WAIT_SECONDS) });

export const tools: Tool[] = [
  {
    name: 'escalate',
    route: 'POST /escalations',
    description:
      'Hand a case to a person. Only `case` and `trigger` are required. Add the exact facts and what you tried, and a `proposal` for an action that needs approval. It answers at once: then call wait_for_proposal or wait_for_escalation.',
    input: newEscalation.extend(repeatable),
  },
  {
    name: 'wait_for_escalation',
    route: 'GET /escalations/{id}',
    description:
      'Wait until a person resolves an escalation or hands it back. While `status` is open, claimed or snoozed, call again. Say nothing to the customer while `agentMaySpeak` is false.',
    input: waiting,
    inPath: 'id',
  },
  {
    name: 'wait_for_proposal',
    route: 'GET /proposals/{id}',
    description:
      'Wait for the decision on a proposal. While `status` is pending, call again. Act only on approved, and use exactly the `params` that come back: a person may have edited them.',
    input: waiting,
    inPath: 'id',
  },
  {
    name: 'record_facts',
    route: 'POST /cases/{key}/facts',
    description:
      'Record exact values, such as amounts, dates, identifiers and promises, with their sources. Never round or summarise one.',
    input: newFacts.extend({ ...onCase, ...repeatable }),
    inPath: 'case',
  },
  {
    name: 'record_claims',
    route: 'POST /cases/{key}/claims',
    description:
      'Record what sources say on a topic, with excerpts and dates. Send values that disagree as they are: a person rules on the conflict.',
    input: newClaims.extend({ ...onCase, ...repeatable }),
    inPath: 'case',
  },
  {
    name: 'get_context',
    route: 'GET /cases/{key}/context',
    description: 'Read the current state of a case: its rules, open holds, facts and decisions.',
    input: contextQuery.extend(onCase),
    inPath: 'case',
  },
  {
    name: 'get_escalation_criteria',
    route: 'GET /criteria',
    description: 'Read when to escalate and when to resolve, as the supervisors have written it.',
    input: z.object({}),
  },
  {
    name: 'check_gate',
    route: 'POST /gate/check',
    description:
      'Ask what stands in the way of an action. Both deny and unknown mean stop, and so does an error. It brings each obstacle to its owner, and grants nothing. With `wait`, a blocked answer comes when its reasons change.',
    input: checkRequest.extend({ wait: wait.default(0) }),
  },
];
