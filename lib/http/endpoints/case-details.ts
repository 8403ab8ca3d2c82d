import { nameCustomer } from '@/lib/cases/customer';
import * as schema from '@/lib/cases/details-schema';
import { setIssues } from '@/lib/cases/issues';
import { setRules } from '@/lib/cases/set-rules';
import { done } from '@/lib/core/fields';
import { endpoint } from '../endpoint';

export const caseDetailEndpoints = [
  endpoint({
    route: 'POST /cases/{key}/issues',
    summary: 'Add issues, or set their status',
    description: 'Other issues stay as they are. An issue that only a fact names is open.',
    body: schema.newIssues,
    response: done,
    operation: setIssues,
  }),
  endpoint({
    route: 'PUT /cases/{key}/rules',
    summary: 'Replace the rules that the agent must follow on this case',
    body: schema.rules,
    response: schema.rules,
    operation: setRules,
  }),
  endpoint({
    route: 'POST /cases/{key}/customer',
    summary: 'Say who the customer is',
    description: 'Adds to what is known. Naming one customer clears the candidates.',
    body: schema.namedCustomer,
    response: done,
    operation: nameCustomer,
  }),
] as const;
