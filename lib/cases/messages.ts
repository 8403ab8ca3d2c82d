import type { z } from 'zod';
import { sha256 } from '@/lib/core/digest';
import { HoldpointError } from '@/lib/core/error';
import { newId } from '@/lib/core/ids';
import { type JsonObject, storedJson } from '@/lib/core/json';
import { limits } from '@/lib/core/limits';
import { type Context, operation } from '@/lib/core/operation';
import { count } from '@/lib/core/words';
import type { Transaction } from '@/lib/events/transact';
import { withoutResent } from './count-resent';
import type { FirstRows } from './first-rows';
import { findCase } from './lock-case';
import type { message } from './schema';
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
  first?: FirstRows,
): Promise<number> {
  if (messages.length === 0) return 0;

  const stored = first
    ? []
    : await tx.db.message.findMany({
        where: { caseId },
        select: { digest: true },
        orderBy: { position: 'asc' },
      });
  const sent = messages.map((message) => {
    const raw = JSON.stringify(message);
    return { raw, digest: sha256(raw) };
  });
  const fresh = mode === 'history' ? withoutResent(stored, sent) : sent;
  if (fresh.length === 0) return 0;

  const data = fresh.map((message, index) => ({
    ...message,
    id: newId('msg'),
    caseId,
    position: stored.length + index,
    recordedAt: tx.now,
  }));
  if (first) first.add('Message', data);
  else await tx.db.message.createMany({ data });
  tx.emit({
    type: 'case.messages_added',
    subjectId: caseId,
    caseId,
    data: { count: fresh.length },
  });
  return fresh.length;
}

export async function readMessages(
  { db }: Context,
  caseId: string,
  from = 0,
): Promise<z.input<typeof message>[]> {
  const rows = await db.message.findMany({
    where: { caseId, position: { gte: from } },
    select: { id: true, raw: true, recordedAt: true },
    orderBy: { position: 'asc' },
  });
  return readTranscript(rows.map((row) => ({ ...row, raw: storedJson<JsonObject>(row.raw) })));
}

/** Positions have no gaps, so the index answers this without a scan. */
export async function countMessages({ db }: Context, caseId: string): Promise<number> {
  const last = await db.message.findFirst({
    where: { caseId },
    select: { position: true },
    orderBy: { position: 'desc' },
  });
  return last ? last.position + 1 : 0;
}

export const readCaseTranscript = operation(
  'cases.read',
  async (ctx, { key, skip }: { key: string; skip: number }) => {
    const { id } = await findCase(ctx, key);
    const messages = await readMessages(ctx, id, skip);
    const usesTools = messages.some(({ parts }) => parts.some((part) => 'callId' in part));
    // Calls are numbered from the start, and a new result may answer any earlier one.
    return {
      messages: skip > 0 && usesTools ? (await readMessages(ctx, id)).slice(skip) : messages,
    };
  },
);
