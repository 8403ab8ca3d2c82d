import { pageOf } from '@/lib/core/paging';
import { coverGaps, uncoverGaps } from '@/lib/policy-gaps/cover-gaps';
import { countGaps, listGaps } from '@/lib/policy-gaps/list-gaps';
import * as schema from '@/lib/policy-gaps/schema';
import { endpoint } from '../endpoint';

export const policyGapEndpoints = [
  endpoint({
    route: 'GET /policy-gaps',
    summary: 'List policy gaps with the answers that were given',
    description: 'Every escalation that had a handoff with the trigger `policy_gap`, newest first.',
    query: schema.gapQuery,
    response: pageOf(schema.policyGap),
    operation: listGaps,
  }),
  endpoint({
    route: 'GET /policy-gaps/counts',
    summary: 'Count policy gaps, in all and by tag',
    response: schema.gapCounts,
    operation: countGaps,
  }),
  endpoint({
    route: 'POST /policy-gaps/cover',
    summary: 'Mark gaps as covered by policy',
    description: 'If one id is unknown, nothing changes. A new reference replaces the old.',
    body: schema.newCoverage,
    response: schema.changedGaps,
    operation: coverGaps,
  }),
  endpoint({
    route: 'POST /policy-gaps/uncover',
    summary: 'Mark gaps as not covered after all',
    body: schema.gapSelection,
    response: schema.changedGaps,
    operation: uncoverGaps,
  }),
] as const;
