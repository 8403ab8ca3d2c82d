import { done } from '@/lib/core/fields';
import { pageOf, pageQuery } from '@/lib/core/paging';
import { putTeam } from '@/lib/teams/put-team';
import { removeTeam } from '@/lib/teams/remove-team';
import { putRoutingRules, readRoutingRules } from '@/lib/teams/routing-rules';
import * as schema from '@/lib/teams/schema';
import { listTeams, readTeam } from '@/lib/teams/team-view';
import { endpoint } from '../endpoint';

export const teamEndpoints = [
  endpoint({
    route: 'GET /teams',
    summary: 'List teams',
    query: pageQuery,
    response: pageOf(schema.team),
    operation: listTeams,
  }),
  endpoint({
    route: 'GET /teams/{key}',
    summary: 'Read a team',
    response: schema.team,
    operation: readTeam,
  }),
  endpoint({
    route: 'PUT /teams/{key}',
    summary: 'Add a team, or replace its people and hours',
    description: 'Deadlines that have been set stay as they are.',
    body: schema.teamSettings,
    response: schema.team,
    operation: putTeam,
  }),
  endpoint({
    route: 'DELETE /teams/{key}',
    summary: 'Remove a team',
    description: 'Its rules and unfinished escalations go on without a team.',
    response: done,
    operation: removeTeam,
  }),
  endpoint({
    route: 'GET /routing-rules',
    summary: 'Read the rules that choose team, priority and deadline',
    response: schema.routingRules,
    operation: readRoutingRules,
  }),
  endpoint({
    route: 'PUT /routing-rules',
    summary: 'Replace the routing rules',
    description: 'Escalations that are already waiting keep their team, priority and deadline.',
    body: schema.routingRules,
    response: schema.routingRules,
    operation: putRoutingRules,
  }),
] as const;
