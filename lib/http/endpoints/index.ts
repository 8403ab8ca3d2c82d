import { accessEndpoints } from './access';
import { accuracyEndpoints } from './accuracy';
import { agentEndpoints } from './agents';
import { agreementEndpoints } from './agreement';
import { caseDetailEndpoints } from './case-details';
import { approvalEndpoints } from './approvals';
import { caseEndpoints } from './cases';
import { conversationEndpoints } from './conversation';
import { documentTypeEndpoints } from './document-types';
import { documentEndpoints } from './documents';
import { driftEndpoints } from './drift';
import { erasureEndpoints } from './erasure';
import { escalationEndpoints } from './escalations';
import { eventEndpoints } from './events';
import { evidenceEndpoints } from './evidence';
import { gateEndpoints } from './gate';
import { holdEndpoints } from './holds';
import { importEndpoints } from './imports';
import { moveEndpoints } from './moves';
import { overviewEndpoints } from './overview';
import { policyEndpoints } from './policy';
import { policyGapEndpoints } from './policy-gaps';
import { proposalEndpoints } from './proposals';
import { receiptEndpoints } from './receipts';
import { recordEndpoints } from './records';
import { resultEndpoints } from './results';
import { reviewEndpoints } from './reviews';
import { samplingEndpoints } from './sampling';
import { scorecardEndpoints } from './scorecard';
import { subscriptionEndpoints } from './subscriptions';
import { teamEndpoints } from './teams';
import { thresholdEndpoints } from './thresholds';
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
  ...approvalEndpoints,
  ...policyGapEndpoints,
  ...teamEndpoints,
  ...documentEndpoints,
  ...importEndpoints,
  ...reviewEndpoints,
  ...agreementEndpoints,
  ...documentTypeEndpoints,
  ...thresholdEndpoints,
  ...resultEndpoints,
  ...accuracyEndpoints,
  ...samplingEndpoints,
  ...driftEndpoints,
  ...policyEndpoints,
  ...recordEndpoints,
  ...receiptEndpoints,
  ...gateEndpoints,
  ...holdEndpoints,
  ...agentEndpoints,
  ...scorecardEndpoints,
  ...eventEndpoints,
  ...subscriptionEndpoints,
  ...erasureEndpoints,
  ...accessEndpoints,
] as const;
