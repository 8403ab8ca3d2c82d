import { chooseCustomer } from '@/lib/cases/choose-customer';
import { nameCustomer } from '@/lib/cases/customer';
import * as schema from '@/lib/cases/details-schema';
import { findCaseKeys } from '@/lib/cases/find-case-keys';
import { setIssues } from '@/lib/cases/issues';
import { setRules } from '@/lib/cases/set-rules';
import { removeTicket, setTicket } from '@/lib/cases/ticket';
import { done } from '@/lib/core/fields';
import { pageOf, pageQuery } from '@/lib/core/paging';
import { readContext } from '@/lib/desk/context/read-context';
import { listCaseDocuments } from '@/lib/desk/list-case-documents';
import { document } from '@/lib/documents/schema';
import { endpoint, fileResponse } from '../endpoint';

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
    route: 'PUT /cases/{key}/ticket',
    summary: 'Link the case to its helpdesk ticket',
    body: schema.newTicket,
    response: schema.ticket,
    operation: setTicket,
  }),
  endpoint({
    route: 'DELETE /cases/{key}/ticket',
    summary: 'Remove the link to a helpdesk ticket',
    response: done,
    operation: removeTicket,
  }),
  endpoint({
    route: 'POST /cases/{key}/customer',
    summary: 'Say who the customer is',
    description: 'Adds to what is known. Naming one customer clears the candidates.',
    body: schema.namedCustomer,
    response: done,
    operation: nameCustomer,
  }),
  endpoint({
    route: 'POST /cases/{key}/customer/choice',
    summary: 'Say which of the matching customers it is',
    description: 'Answers 409 if the candidates are no longer those that you send.',
    body: schema.customerChoice,
    response: done,
    operation: chooseCustomer,
  }),
  endpoint({
    route: 'GET /cases/{key}/context',
    summary: 'Read a case as Markdown for a prompt',
    description:
      'Over the budget, it leaves out detail and says so. The state of the conversation, rules, ' +
      'open holds and facts are always there in full, even if they alone are longer.',
    query: schema.contextQuery,
    response: fileResponse,
    operation: readContext,
  }),
  endpoint({
    route: 'GET /cases/{key}/documents',
    summary: 'List the documents of a case, newest first',
    query: pageQuery,
    response: pageOf(
      document.pick({
        id: true,
        documentType: true,
        extractor: true,
        status: true,
        receivedAt: true,
      }),
    ),
    operation: listCaseDocuments,
  }),
  endpoint({
    route: 'GET /case-keys',
    summary: 'Find cases by a part of their key',
    query: schema.keySearch,
    response: schema.foundKeys,
    operation: findCaseKeys,
  }),
] as const;
