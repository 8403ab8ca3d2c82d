import { type Actor, recordedKind } from '@/lib/core/actor';
import { newId } from '@/lib/core/ids';
import type { Queries } from '@/lib/db/client';
import { catalogue, type NewEvent } from './catalogue';
import { eventHash, GENESIS_HASH } from './chain';
import type { EventType } from './event-type';
import { insertPayloads, type NewPayload, newPayload } from './payload';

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
  let head = await storeAndLockHead(
    db,
    entries.map(({ payload }) => payload),
  );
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
    return {
      ...fields,
      sequence: `${fields.sequence}`,
      reach: event.reach ?? [],
      payloadId: payload.id,
      hash: head.hash,
    };
  });
  // One statement, because every other writer is waiting.
  await db.$executeRaw`
    WITH appended AS (
      INSERT INTO "Event" SELECT * FROM json_populate_recordset(NULL::"Event", ${JSON.stringify(rows)}::json))
    UPDATE "EventHead" SET sequence = ${head.sequence}, hash = ${head.hash}`;
}

function contentOf({ event, actor }: PendingEvent): EventContent {
  const type: EventType = catalogue[event.type];
  const data = type.data.parse(event.data);
  return { actorName: actor.name, summary: `${actor.name} ${type.describe(data)}`, data };
}

/** Counting the payloads makes sure that they are stored before the lock is taken. */
async function storeAndLockHead(db: Queries, payloads: NewPayload[]): Promise<Head> {
  const [head] = await db.$queryRaw<[Head]>`
    WITH stored AS (${insertPayloads(payloads)} RETURNING 1)
    INSERT INTO "EventHead" (id, sequence, hash) SELECT 1, 0 * count(*), ${GENESIS_HASH} FROM stored
    ON CONFLICT (id) DO UPDATE SET id = 1
    RETURNING sequence, hash`;
  return head;
}
