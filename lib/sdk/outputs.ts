// What the desk answers, from the schemas that the server itself answers by. Types only.
import type { z } from 'zod';
import type { addedFacts } from '@/lib/cases/schema';
import type { receivedMessages } from '@/lib/conversation/schema';
import type { createdEscalation } from '@/lib/escalations/schema';
import type { event } from '@/lib/events/schema';
import type { claimsAdded } from '@/lib/evidence/schema';
import type { gateAnswer } from '@/lib/gate/schema';
import type { recordReading } from '@/lib/sources/record-schema';

export type { Fact } from '@/lib/cases/schema';
export type { Checkpoint } from '@/lib/checkpoints/schema';
export type { Json, JsonObject } from '@/lib/core/json';
export type { Trigger } from '@/lib/core/triggers';
export type { Criteria } from '@/lib/criteria/schema';
export type { CaseFile } from '@/lib/desk/schema';
export type { DocumentView as Document, ReceivedBatch } from '@/lib/documents/schema';
export type { Escalation, Proposal } from '@/lib/escalations/schema';
export type { Claim } from '@/lib/evidence/claim-schema';
export type { Conflict } from '@/lib/evidence/schema';
export type { GateOperation as Operation } from '@/lib/gate/operation-schema';
export type { Reason } from '@/lib/gate/schema';
export type { Hold } from '@/lib/holds/schema';
export type { Packet } from '@/lib/packets/schema';

export type AddedClaims = z.output<typeof claimsAdded>;
export type AddedFacts = z.output<typeof addedFacts>;
export type AddedMessages = z.output<typeof receivedMessages>;
export type CreatedEscalation = z.output<typeof createdEscalation>;
export type DeskEvent = z.output<typeof event>;
export type GateAnswer = z.output<typeof gateAnswer>;
export type RecordReading = z.output<typeof recordReading>;
