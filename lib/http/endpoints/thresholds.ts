import { readThresholds } from '@/lib/documents/thresholds/read-thresholds';
import * as schema from '@/lib/documents/thresholds/schema';
import { endpoint } from '../endpoint';

export const thresholdEndpoints = [
  endpoint({
    route: 'GET /thresholds',
    summary: 'Read each field’s threshold, its offer and the labels that it still needs',
    query: schema.thresholdsQuery,
    response: schema.thresholdsReport,
    operation: readThresholds,
  }),
] as const;
