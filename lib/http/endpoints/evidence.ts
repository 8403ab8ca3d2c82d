import { pageOf } from '@/lib/core/paging';
import { readReport } from '@/lib/desk/read-report';
import { addClaims } from '@/lib/evidence/add-claims';
import { citationWithText, newClaims } from '@/lib/evidence/claim-schema';
import { readCitation } from '@/lib/evidence/claim-view';
import { flagConflict } from '@/lib/evidence/flag-conflict';
import { listConflicts } from '@/lib/evidence/list-conflicts';
import { readConflict } from '@/lib/evidence/read-conflict';
import { ruleOnConflict } from '@/lib/evidence/rule-on-conflict';
import * as schema from '@/lib/evidence/schema';
import { withdrawRuling } from '@/lib/evidence/withdraw-ruling';
import { endpoint, fileResponse } from '../endpoint';

export const evidenceEndpoints = [
  endpoint({
    route: 'POST /cases/{key}/claims',
    summary: 'Record claims',
    description: 'Identical claims merge and keep every source. Conflicts are found on arrival.',
    body: newClaims,
    response: schema.claimsAdded,
    operation: addClaims,
  }),
  endpoint({
    route: 'GET /cases/{key}/report',
    summary: "Read a case's report, as Markdown",
    description: 'Key findings, then what is established, what is contested, and gaps in coverage.',
    response: fileResponse,
    operation: readReport,
  }),
  endpoint({
    route: 'GET /citations/{id}',
    summary: "Read one of a claim's sources, with the text that was attached",
    response: citationWithText,
    operation: readCitation,
  }),
  endpoint({
    route: 'POST /cases/{key}/conflicts',
    summary: 'Flag a conflict between claims',
    description: 'Claims that are already in one conflict together answer 200 with that one.',
    body: schema.newFlag,
    response: schema.flagged,
    operation: flagConflict,
    created: { when: ({ created }) => created },
  }),
  endpoint({
    route: 'GET /conflicts',
    summary: 'List conflicts',
    description: 'Open conflicts come blocking first, then oldest first. Others come newest first.',
    query: schema.conflictQuery,
    response: pageOf(schema.conflict),
    operation: listConflicts,
  }),
  endpoint({
    route: 'GET /conflicts/{id}',
    summary: 'Read a conflict, or wait for its ruling',
    query: schema.conflictWait,
    response: schema.conflictInDetail,
    operation: readConflict,
  }),
  endpoint({
    route: 'POST /conflicts/{id}/ruling',
    summary: 'Rule on a conflict',
    description: 'For an owner or deputy of its domain, or a supervisor where there is none.',
    body: schema.newRuling,
    response: schema.conflict,
    operation: ruleOnConflict,
  }),
  endpoint({
    route: 'POST /conflicts/{id}/reopen',
    summary: 'Withdraw a mistaken ruling',
    description: 'For anyone who could rule on the conflict. The ruling stays on record.',
    body: schema.reopening,
    response: schema.conflict,
    operation: withdrawRuling,
  }),
] as const;
