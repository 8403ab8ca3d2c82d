import { z } from 'zod';
import { recordedKind } from '@/lib/core/actor';
import { canonicalDigest } from '@/lib/core/digest';
import { callerKey } from '@/lib/core/fields';
import { newId } from '@/lib/core/ids';
import type { JsonObject } from '@/lib/core/json';
import type { Context } from '@/lib/core/operation';
import type { Transaction } from '@/lib/events/transact';
import type { RecordAddress } from './current-records';
import type { NewRecord, RecordView } from './record-schema';
import { forRecordView, toRecordView } from './record-view';

const attachment = z.object({ name: callerKey, digest: z.string().startsWith('sha256:') });
const attachmentList = z.array(attachment).max(20);

export interface StoredVersion {
  record: RecordView;
  /** The highest version that had arrived before. */
  highest: number | null;
  isCurrent: boolean;
  change: 'written' | 'verified' | null;
}

export function recordDigest(record: Pick<NewRecord, 'state' | 'content'>): string {
  return `sha256:${canonicalDigest({ state: record.state, content: record.content })}`;
}

/** The files that a record's content names. Being content, they are under its digest. */
export function namedAttachments({ attachments }: JsonObject): z.output<typeof attachmentList> {
  return attachmentList.safeParse(attachments).data ?? [];
}

/** Keeps a version, or notes that the current one still stands. The case must be locked. */
export async function storeVersion(
  tx: Transaction,
  address: RecordAddress,
  sent: NewRecord,
): Promise<StoredVersion> {
  const { db, actor, now } = tx;
  const { version, state, summary, content } = sent;
  const { _max } = await db.recordVersion.aggregate({
    where: { ...address, voidedAt: null },
    _max: { version: true },
  });
  const highest = _max.version === null ? null : Number(_max.version);
  const identity = { ...address, version, digest: recordDigest(sent) };
  const stored = await db.recordVersion.findFirst({ where: identity, include: forRecordView });
  const isCurrent = version >= (highest ?? 0) && !stored?.voidedAt;

  if (stored) {
    const refreshes = isCurrent && stored.verifiedAt < now;
    const data = refreshes ? { verifiedAt: now } : {};
    if (refreshes) await db.recordVersion.updateMany({ where: { id: stored.id }, data });
    const record = toRecordView({ ...stored, ...data }, sent.case);
    return { record, highest, isCurrent, change: refreshes ? 'verified' : null };
  }

  const row = await db.recordVersion.create({
    data: {
      ...identity,
      id: newId('rec'),
      state,
      summary,
      content: JSON.stringify(content),
      authorKind: recordedKind(actor),
      authorId: actor.id,
      authorName: actor.name,
      createdAt: now,
      verifiedAt: now,
      attachments: { createMany: { data: await uploaded(tx, content), skipDuplicates: true } },
    },
    include: forRecordView,
  });
  return { record: toRecordView(row, sent.case), highest, isCurrent, change: 'written' };
}

export function announceVersion(
  tx: Transaction,
  caseId: string,
  change: 'written' | 'verified',
  record: RecordView,
): void {
  const reach = [`source:${record.source}` as const];
  tx.emit({ type: `record.${change}`, subjectId: record.id, caseId, reach, data: record });
}

async function uploaded(
  { db }: Context,
  content: JsonObject,
): Promise<{ name: string; fileDigest: string }[]> {
  const named = namedAttachments(content).map(({ name, digest }) => ({
    name,
    fileDigest: digest.replace('sha256:', ''),
  }));
  if (named.length === 0) return [];

  // Only what was uploaded as evidence, so that a record cannot reach a document's page.
  const files = await db.file.findMany({
    where: { digest: { in: named.map(({ fileDigest }) => fileDigest) }, isEvidence: true },
  });
  return named.filter(({ fileDigest }) => files.some(({ digest }) => digest === fileDigest));
}
