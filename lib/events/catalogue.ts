import type { z } from 'zod';
import { accessEvents } from './types/access';
import { approvalEvents } from './types/approvals';
import { caseEvents } from './types/cases';
import { conversationEvents } from './types/conversation';
import { documentTypeEvents } from './types/document-types';
import { documentEvents } from './types/documents';
import { driftEvents } from './types/drift';
import { doubleReviewEvents } from './types/double-reviews';
import { erasureEvents } from './types/erasure';
import { escalationEvents } from './types/escalations';
import { evidenceEvents } from './types/evidence';
import { gateEvents } from './types/gate';
import { integrationEvents } from './types/integrations';
import { policyGapEvents } from './types/policy-gaps';
import { proposalEvents } from './types/proposals';
import { reviewEvents } from './types/reviews';
import { samplingEvents } from './types/sampling';
import { teamEvents } from './types/teams';
import { thresholdEvents } from './types/thresholds';

export const catalogue = {
  ...accessEvents,
  ...caseEvents,
  ...escalationEvents,
  ...proposalEvents,
  ...approvalEvents,
  ...policyGapEvents,
  ...conversationEvents,
  ...evidenceEvents,
  ...teamEvents,
  ...documentTypeEvents,
  ...samplingEvents,
  ...thresholdEvents,
  ...documentEvents,
  ...reviewEvents,
  ...driftEvents,
  ...doubleReviewEvents,
  ...gateEvents,
  ...integrationEvents,
  ...erasureEvents,
};

export type EventName = keyof typeof catalogue;

export const eventNames = Object.keys(catalogue) as EventName[];

export type Reach = `source:${string}` | `action:${string}`;

export type NewEvent = {
  [Name in EventName]: {
    type: Name;
    /** The opaque id of what changed. Whoever waits on that id is woken. */
    subjectId: string;
    caseId?: string;
    /** Connectors and executors read only the events that reach one of their scopes. */
    reach?: Reach[];
    data: z.input<(typeof catalogue)[Name]['data']>;
  };
}[EventName];
