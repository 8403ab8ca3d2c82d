import { sha256 } from '@/lib/core/digest';
import { HoldpointError } from '@/lib/core/error';
import { newId } from '@/lib/core/ids';
import { type JsonObject, storedJson } from '@/lib/core/json';
import { limits } from '@/lib/core/limits';
import type { Context } from '@/lib/core/operation';
import { count } from '@/lib/core/words';
import type { Transaction } from '@/lib/events/transact';
import { countResent } from './count-resent';
import type { Message } from './schema';
import { readTranscript } from './transcript/read-transcript';

export function requireTranscriptFits(messages: unknown[]): void {
  if (messages.length <= limits.messagesPerTranscript) return;
  throw new HoldpointError(
    'too_large',
    `A transcript may hold ${count(limits.messagesPerTranscript, 'message')}. Send the latest ones.`,
  );
}

/** Appends messages to a locked case. A `history` may repeat what the case already has. */
export async function storeMessages(
  tx: Transaction,
  caseId: string,
  messages: JsonObject[],
  mode: 'additions' | 'history',
): Promise<number> {
  if (messages.length === 0) return 0;

  const stored = await tx.db.message.findMany({
    where: { caseId },
    select: { digest: true },
    orderBy: { position: 'asc' },
  });
  const sent = messages.map((message) => {
    const raw = JSON.stringify(message);
    return { raw, digest: sha256(raw) };
  });
  const fresh = mode === 'history' ? sent.slice(countResent(stored, sent)) : sent;
  if (fresh.length === 0) return 0;

  await tx.db.message.createMany({
    data: fresh.map((message, index) => ({
      ...message,
      id: newId('msg'),
      caseId,
      position: stored.length + index,
      recordedAt: tx.now,
    })),
  });
  tx.emit({
    type: 'case.messages_added',
    subjectId: caseId,
    caseId,
    data: { count: fresh.length },
  });
  return fresh.length;
}

export async function readMessages({ db }: Context, caseId: string): Promise<Message[]> {
  const rows = await db.message.findMany({ where: { caseId }, orderBy: { position: 'asc' } });
  return readTranscript(rows.map(({ id, raw }) => ({ id, raw: storedJson<JsonObject>(raw) })));
}
