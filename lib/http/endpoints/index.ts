import { accessEndpoints } from './access';
import { caseDetailEndpoints } from './case-details';
import { caseEndpoints } from './cases';
import { documentEndpoints } from './documents';
import { escalationEndpoints } from './escalations';
import { eventEndpoints } from './events';
import { gateEndpoints } from './gate';
import { overviewEndpoints } from './overview';
import { transcriptEndpoints } from './transcripts';

export const endpoints = [
  ...overviewEndpoints,
  ...caseEndpoints,
  ...caseDetailEndpoints,
  ...transcriptEndpoints,
  ...escalationEndpoints,
  ...documentEndpoints,
  ...gateEndpoints,
  ...eventEndpoints,
  ...accessEndpoints,
] as const;
