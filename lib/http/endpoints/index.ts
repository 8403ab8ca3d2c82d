import { accessEndpoints } from './access';
import { caseDetailEndpoints } from './case-details';
import { caseEndpoints } from './cases';
import { conversationEndpoints } from './conversation';
import { documentEndpoints } from './documents';
import { escalationEndpoints } from './escalations';
import { eventEndpoints } from './events';
import { evidenceEndpoints } from './evidence';
import { gateEndpoints } from './gate';
import { moveEndpoints } from './moves';
import { overviewEndpoints } from './overview';
import { proposalEndpoints } from './proposals';
import { transcriptEndpoints } from './transcripts';

export const endpoints = [
  ...overviewEndpoints,
  ...caseEndpoints,
  ...caseDetailEndpoints,
  ...transcriptEndpoints,
  ...escalationEndpoints,
  ...moveEndpoints,
  ...proposalEndpoints,
  ...conversationEndpoints,
  ...evidenceEndpoints,
  ...documentEndpoints,
  ...gateEndpoints,
  ...eventEndpoints,
  ...accessEndpoints,
] as const;
