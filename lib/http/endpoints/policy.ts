import { pageOf } from '@/lib/core/paging';
import { listActions, readAction } from '@/lib/gate/actions';
import { action, actionPolicy } from '@/lib/gate/schema';
import { putAction } from '@/lib/policy/put-action';
import { putDomain } from '@/lib/policy/put-domain';
import { putSource } from '@/lib/policy/put-source';
import { listSources, readSource } from '@/lib/sources/contracts';
import { listDomains, readDomain } from '@/lib/sources/domains';
import * as schema from '@/lib/sources/schema';
import { endpoint } from '../endpoint';

export const policyEndpoints = [
  endpoint({
    route: 'GET /domains',
    summary: 'List domains',
    query: schema.policyQuery,
    response: pageOf(schema.domain),
    operation: listDomains,
  }),
  endpoint({
    route: 'GET /domains/{key}',
    summary: 'Read a domain',
    response: schema.domain,
    operation: readDomain,
  }),
  endpoint({
    route: 'PUT /domains/{key}',
    summary: 'Declare a domain, or replace its people',
    description:
      'Someone who is not on the desk yet, or lacks the owner role, may be named but cannot ' +
      'sign. `warnings` says so.',
    body: schema.domainPolicy,
    response: schema.domain,
    operation: putDomain,
  }),
  endpoint({
    route: 'GET /sources',
    summary: 'List the contracts of sources',
    description: '`gates`, `pointers` and `identity` hold the same sources as `items`, by kind.',
    query: schema.policyQuery,
    response: schema.sourceList,
    operation: listSources,
  }),
  endpoint({
    route: 'GET /sources/{key}',
    summary: "Read a source's contract",
    response: schema.source,
    operation: readSource,
  }),
  endpoint({
    route: 'PUT /sources/{key}',
    summary: 'Declare a source, or replace its contract',
    body: schema.sourcePolicy,
    response: schema.source,
    operation: putSource,
  }),
  endpoint({
    route: 'GET /actions',
    summary: 'List actions',
    query: schema.policyQuery,
    response: pageOf(action),
    operation: listActions,
  }),
  endpoint({
    route: 'GET /actions/{key}',
    summary: "Read an action's policy",
    response: action,
    operation: readAction,
  }),
  endpoint({
    route: 'PUT /actions/{key}',
    summary: 'Declare an action, or replace its policy',
    description:
      'It cannot rely on a draft. A source cannot fail open for an irreversible action, where a ' +
      'receipt is required, or as a list of scopes.',
    body: actionPolicy,
    response: action,
    operation: putAction,
  }),
] as const;
