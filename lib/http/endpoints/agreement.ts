import { readAgreement } from '@/lib/agreement/read-agreement';
import { agreementQuery, agreementReport } from '@/lib/agreement/schema';
import { endpoint } from '../endpoint';

export const agreementEndpoints = [
  endpoint({
    route: 'GET /agreement',
    summary: 'Read how well two reviewers of the same sample agree',
    description:
      'For the last 90 days of arrivals: overall, per type and per field. It compares the two ' +
      'blind reviews as they were given, whatever was amended or settled afterwards.',
    query: agreementQuery,
    response: agreementReport,
    operation: readAgreement,
  }),
] as const;
