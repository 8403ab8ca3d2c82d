import { done } from '@/lib/core/fields';
import { pageOf } from '@/lib/core/paging';
import { listActions, readAction } from '@/lib/gate/actions';
import { action, actionPolicy, gateSwitch, pausing } from '@/lib/gate/action-schema';
import { readGateSwitch } from '@/lib/gate/pause';
import { pauseAction, pauseAll, resumeAction, resumeAll } from '@/lib/policy/kill-switch';
import { promoteSource } from '@/lib/policy/promote-source';
import { putAction } from '@/lib/policy/put-action';
import { putDomain } from '@/lib/policy/put-domain';
import { putSource } from '@/lib/policy/put-source';
import { removeAction, removeDomain, removeSource } from '@/lib/policy/remove-policy';
import { domain, domainPolicy } from '@/lib/sources/domain-schema';
import { listDomains, readDomain } from '@/lib/sources/domains';
import { listSources, readSource } from '@/lib/sources/read-sources';
import * as schema from '@/lib/sources/schema';
import { endpoint } from '../endpoint';

export const policyEndpoints = [
  endpoint({
    route: 'GET /domains',
    summary: 'List domains',
    query: schema.policyQuery,
    response: pageOf(domain),
    operation: listDomains,
  }),
  endpoint({
    route: 'GET /domains/{key}',
    summary: 'Read a domain',
    response: domain,
    operation: readDomain,
  }),
  endpoint({
    route: 'PUT /domains/{key}',
    summary: 'Declare a domain, or replace its people',
    description:
      'Someone who is not on the desk yet, or lacks the owner role, may be named but cannot ' +
      'sign. `warnings` says so.',
    body: domainPolicy,
    response: domain,
    operation: putDomain,
  }),
  endpoint({
    route: 'DELETE /domains/{key}',
    summary: 'Remove a domain that nothing rests on',
    response: done,
    operation: removeDomain,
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
    route: 'DELETE /sources/{key}',
    summary: 'Remove a source that nothing rests on',
    response: done,
    operation: removeSource,
  }),
  endpoint({
    route: 'POST /sources/{key}/promote',
    summary: 'Make a draft stable, as an owner of its domain',
    response: schema.source,
    operation: promoteSource,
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
  endpoint({
    route: 'DELETE /actions/{key}',
    summary: 'Remove an action that nothing rests on',
    response: done,
    operation: removeAction,
  }),
  endpoint({
    route: 'POST /actions/{key}/pause',
    summary: 'Pause an action: the gate denies it',
    body: pausing,
    response: action,
    operation: pauseAction,
  }),
  endpoint({
    route: 'POST /actions/{key}/resume',
    summary: 'Resume an action',
    body: pausing,
    response: action,
    operation: resumeAction,
  }),
  endpoint({
    route: 'GET /gate/switch',
    summary: 'Read whether every action is paused',
    response: gateSwitch,
    operation: readGateSwitch,
  }),
  endpoint({
    route: 'POST /gate/pause',
    summary: 'Pause every action',
    body: pausing,
    response: gateSwitch,
    operation: pauseAll,
  }),
  endpoint({
    route: 'POST /gate/resume',
    summary: 'End the pause of every action',
    description: "An action's own pause stays.",
    body: pausing,
    response: gateSwitch,
    operation: resumeAll,
  }),
] as const;
