import { canonicalDigest } from '@/lib/core/digest';

export const GENESIS_HASH = '0'.repeat(64);

export interface ChainedFields {
  sequence: bigint;
  id: string;
  type: string;
  at: Date;
  actorKind: string;
  actorId: string | null;
  caseId: string | null;
  subjectId: string;
}

/** Covers opaque ids and the payload's digest only, so that it still holds after an erasure. */
export function eventHash(previous: string, event: ChainedFields, payloadDigest: string): string {
  return canonicalDigest({
    previous,
    sequence: event.sequence.toString(),
    id: event.id,
    type: event.type,
    at: event.at.toISOString(),
    actorKind: event.actorKind,
    actorId: event.actorId,
    caseId: event.caseId,
    subjectId: event.subjectId,
    payloadDigest,
  });
}
