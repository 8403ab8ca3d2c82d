import { listCheckpoints } from '@/lib/checkpoints/list-checkpoints';
import { saveCheckpoint } from '@/lib/checkpoints/save-checkpoint';
import { checkpoint, checkpointQuery, newCheckpoint } from '@/lib/checkpoints/schema';
import { pageOf } from '@/lib/core/paging';
import { addExample, putCriteria, readCriteria } from '@/lib/criteria/criteria';
import { criteria, criteriaChange, example } from '@/lib/criteria/schema';
import { toolRules } from '@/lib/tool-calls/schema';
import { putToolRules, readToolRules } from '@/lib/tool-calls/tool-rules';
import { endpoint } from '../endpoint';

export const agentEndpoints = [
  endpoint({
    route: 'GET /criteria',
    summary: 'Read when agents should escalate, with a block for their prompt',
    response: criteria,
    operation: readCriteria,
  }),
  endpoint({
    route: 'PUT /criteria',
    summary: 'Replace the escalation criteria',
    body: criteriaChange,
    response: criteria,
    operation: putCriteria,
  }),
  endpoint({
    route: 'POST /criteria/examples',
    summary: 'Add an example of when to escalate, or when to resolve',
    description: 'It replaces an earlier example from the same escalation.',
    body: example,
    response: criteria,
    operation: addExample,
  }),
  endpoint({
    route: 'POST /cases/{key}/checkpoints',
    summary: 'Save an agent’s state on a case',
    description:
      'It replaces what has the same agent, kind and name. Whoever can read the case can read it.',
    body: newCheckpoint,
    response: checkpoint.omit({ content: true }),
    operation: saveCheckpoint,
  }),
  endpoint({
    route: 'GET /cases/{key}/checkpoints',
    summary: 'List what agents have saved on a case, oldest first',
    query: checkpointQuery,
    response: pageOf(checkpoint),
    operation: listCheckpoints,
  }),
  endpoint({
    route: 'GET /gate/tools',
    summary: 'Read which of Claude Code’s tools stand for which actions',
    response: toolRules,
    operation: readToolRules,
  }),
  endpoint({
    route: 'PUT /gate/tools',
    summary: 'Replace the rules that map tools to actions',
    description:
      'The hook at `/api/hooks/claude-code` asks the gate about each action that a call matches.',
    body: toolRules,
    response: toolRules,
    operation: putToolRules,
  }),
] as const;
