import { pageQuery } from '@/lib/core/paging';
import { listSampling } from '@/lib/sampling/list-sampling';
import { planSampling } from '@/lib/sampling/plan-sampling';
import * as schema from '@/lib/sampling/schema';
import { setSampling } from '@/lib/sampling/set-sampling';
import { endpoint } from '../endpoint';

export const samplingEndpoints = [
  endpoint({
    route: 'GET /sampling',
    summary: 'List each type’s sampling rates, and its progress on each route',
    query: pageQuery,
    response: schema.samplingPage,
    operation: listSampling,
  }),
  endpoint({
    route: 'GET /sampling/plan',
    summary: 'Work out the labels and reviewer hours that a precision costs',
    query: schema.planQuery,
    response: schema.samplingPlan,
    operation: planSampling,
  }),
  endpoint({
    route: 'PATCH /document-types/{name}/sampling',
    summary: 'Change a type’s sampling rates',
    description: 'What is left out stays. Documents that have arrived keep their draw and weight.',
    body: schema.settingsChange,
    response: schema.storedSettings,
    operation: setSampling,
  }),
] as const;
