import { lockCaseByKey } from '@/lib/cases/lock-case';
import { recordedKind } from '@/lib/core/actor';
import { canonicalDigest } from '@/lib/core/digest';
import { HoldpointError, invalid } from '@/lib/core/error';
import { newId } from '@/lib/core/ids';
import { extraMembers, toPointer } from '@/lib/core/json';
import { type Context, operation } from '@/lib/core/operation';
import type { Row } from '@/lib/db/client';
import { transact, type Transaction } from '@/lib/events/transact';
import { settleHolds } from '@/lib/gate/settle-holds';
import { findSource } from '@/lib/sources/contracts';
import { type RecordAddress, toRecordView } from '@/lib/sources/current-records';
import { findDomain } from '@/lib/sources/domains';
import { holdPolicySteady } from '@/lib/sources/lock-policy';
import { type NewRecord, newRecord, WHOLE_CASE } from '@/lib/sources/schema';
import { shapeErrorOf } from '@/lib/sources/shape';

/**
 * A record that is out of shape, or that contradicts its own version, is kept with a warning.
 * Refusing it would leave an older record standing, on which the gate might allow.
 */
export const writeRecord = operation('records.write', (ctx, input: NewRecord & { key: string }) =>
  transact(ctx, async (tx) => {
    await holdPolicySteady(tx);
    const source = await findSource(tx, input.key);
    await requireOwnerIfPerson(tx, source);
    const ignored = ignoredMembers(input);
    const { id: caseId, key: caseKey } = await lockCaseByKey(tx, input.case);

    const address = { caseId, sourceKey: source.key, scope: input.scope };
    const { _max } = await tx.db.recordVersion.aggregate({
      where: address,
      _max: { version: true },
    });
    const current = input.version >= (_max.version ?? 0);
    const { row, change } = await storeVersion(tx, address, input, current);
    const record = toRecordView(row, caseKey);

    if (change) {
      const reach = [`source:${source.key}` as const];
      tx.emit({ type: `record.${change}`, subjectId: row.id, caseId, reach, data: record });
      await settleHolds(tx, caseId);
    }

    const warnings = current
      ? await warningsFor(tx, source, address, input)
      : [`Version ${_max.version} has already arrived, so this one decides nothing.`];
    return { ...record, current, warnings: [...warnings, ...ignored] };
  }),
);

async function requireOwnerIfPerson(ctx: Context, source: Row.Source): Promise<void> {
  if (ctx.actor.kind !== 'person') return;

  const { key, owners } = await findDomain(ctx, source.domainKey);
  if (owners.includes(ctx.actor.email)) return;
  throw new HoldpointError(
    'forbidden',
    `Only its connector or an owner of ${key} writes the records of ${source.key}.`,
  );
}

/** A scope under another name must not clear the whole case. A blocked record is always taken. */
function ignoredMembers({ key, ...record }: NewRecord & { key: string }): string[] {
  const names = Object.keys(extraMembers(newRecord, record));
  const details = names.map(
    (name) =>
      `A record has no member "${name}". Its values go in "content", and its part of the case in "scope".`,
  );
  if (details[0] && record.state === 'clear' && record.scope === WHOLE_CASE) {
    throw invalid({ pointer: toPointer(names.slice(0, 1)), detail: details[0] });
  }
  return details;
}

async function storeVersion(
  { db, actor, now }: Transaction,
  address: RecordAddress,
  { version, state, summary, content }: NewRecord,
  isCurrent: boolean,
): Promise<{ row: Row.RecordVersion; change: 'written' | 'verified' | null }> {
  const identity = { ...address, version, digest: `sha256:${canonicalDigest({ state, content })}` };
  const stored = await db.recordVersion.findFirst({ where: identity });
  if (stored && (!isCurrent || stored.verifiedAt >= now)) return { row: stored, change: null };

  if (stored) {
    const where = { id: stored.id };
    const row = await db.recordVersion.update({ where, data: { verifiedAt: now } });
    return { row, change: 'verified' };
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
    },
  });
  return { row, change: 'written' };
}

async function warningsFor(
  { db }: Context,
  source: Row.Source,
  address: RecordAddress,
  { version, content }: NewRecord,
): Promise<string[]> {
  const contents = await db.recordVersion.count({ where: { ...address, version } });
  const shapeError = shapeErrorOf(source.shape, content);
  const faults = [
    ...(contents > 1 ? [`Version ${version} has arrived with different contents.`] : []),
    ...(shapeError ? [`It is out of shape: ${shapeError}.`] : []),
  ];
  return faults.map((fault) => `${fault} The gate cannot rely on it. Send a later version.`);
}
