import { readOverview } from '@/lib/desk/read-overview';
import { overview } from '@/lib/desk/schema';
import { endpoint } from '../endpoint';

export const overviewEndpoints = [
  endpoint({
    route: 'GET /overview',
    summary: 'Count the work that is waiting',
    description: 'An area that the caller may not read is null.',
    response: overview,
    operation: readOverview,
  }),
] as const;
