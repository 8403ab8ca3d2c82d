import { type Actor, recordedKind } from '@/lib/core/actor';
import { newId } from '@/lib/core/ids';
import type { Queries } from '@/lib/db/client';
import { catalogue, type NewEvent } from './catalogue';
import { eventHash, GENESIS_HASH } from './chain';
import type { EventType } from './event-type';
import { newPayload } from './payload';

export interface PendingEvent {
  event: NewEvent;
  actor: Actor;
  at: Date;
}

export interface EventContent {
  actorName: string;
  summary: string;
  data: Record<string, unknown>;
}

interface Head {
  sequence: bigint;
  hash: string;
}

/**
 * The last step of a transaction. The head stays locked until the commit, so events become
 * visible in the order of their sequence, and a reader of the feed never skips a late one.
 */
export async function appendEvents(db: Queries, pending: PendingEvent[]): Promise<void> {
  if (pending.length === 0) return;

  const inTimeOrder = pending.toSorted((one, other) => one.at.getTime() - other.at.getTime());
  const entries = inTimeOrder.map((entry) => ({
    ...entry,
    payload: newPayload(contentOf(entry), entry.event.caseId),
  }));
  await db.payload.createMany({ data: entries.map(({ payload }) => payload) });

  let head = await lockHead(db);
  const rows = entries.map(({ event, actor, at, payload }) => {
    const fields = {
      sequence: head.sequence + 1n,
      id: newId('evt'),
      type: event.type,
      at,
      actorKind: recordedKind(actor),
      actorId: actor.id,
      caseId: event.caseId ?? null,
      subjectId: event.subjectId,
    };
    head = { sequence: fields.sequence, hash: eventHash(head.hash, fields, payload.digest) };
    return { ...fields, reach: event.reach ?? [], payloadId: payload.id, hash: head.hash };
  });
  await db.event.createMany({ data: rows });
  await db.eventHead.updateMany({ data: head });
}

function contentOf({ event, actor }: PendingEvent): EventContent {
  const type: EventType = catalogue[event.type];
  const data = type.data.parse(event.data);
  return { actorName: actor.name, summary: `${actor.name} ${type.describe(data)}`, data };
}

async function lockHead(db: Queries): Promise<Head> {
  const [head] = await db.$queryRaw<[Head]>`
    INSERT INTO "EventHead" (id, sequence, hash) VALUES (1, 0, ${GENESIS_HASH})
    ON CONFLICT (id) DO UPDATE SET id = 1
    RETURNING sequence, hash`;
  return head;
}
