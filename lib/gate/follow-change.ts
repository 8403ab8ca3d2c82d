import type { Row } from '@/lib/db/client';
import type { Transaction } from '@/lib/events/transact';
import { askOwnerAgain } from '@/lib/holds/store-hold';
import { raiseNotice } from '@/lib/notices/raise-notice';
import { type RecordView, WHOLE_CASE } from '@/lib/sources/record-schema';
import { namePlace } from '@/lib/sources/words';
import { findActions, relyingOn } from './actions';

/** It bears on the actions that rely on a source, on all, or on those that a conflict would stop. */
type Change = { what: string } & (
  { source: string } | { domainKey: string } | { conflictIn: string }
);

/** All that follows from a new current version, but for settling the case's holds. */
export async function followNewVersions(
  tx: Transaction,
  caseId: string,
  records: RecordView[],
): Promise<void> {
  for (const { source, scope, version, state } of records) {
    await askOwnerAgain(tx, { caseId, sourceKey: source, scope: scope ?? WHOLE_CASE });
    const what = `version ${version} of ${namePlace(source, scope)} arrived, and is ${state}`;
    await flagInFlight(tx, caseId, { source, what });
  }
}

export function followOpenedConflicts(
  tx: Transaction,
  caseId: string,
  conflicts: Pick<Row.Conflict, 'topic' | 'domains'>[],
): Promise<void> {
  const changes = conflicts.flatMap(({ topic, domains }) =>
    domains.map((conflictIn) => ({ conflictIn, what: `a conflict opened on “${topic}”` })),
  );
  return flagInFlight(tx, caseId, ...changes);
}

/** The gate cannot stop a change between an allow and its effect, so it tells the change's owners. */
export async function flagInFlight(
  tx: Transaction,
  caseId: string,
  ...changes: Change[]
): Promise<void> {
  if (changes.length === 0) return;

  const inFlight = await tx.db.operation.findMany({
    // One whose readback is overdue has a hold instead.
    where: { caseId, status: 'authorized', readbackDueAt: { gte: tx.now } },
    select: { id: true, key: true, action: true },
  });
  if (inFlight.length === 0) return;

  for (const change of changes) {
    const { domainKey, relying } = await reachOf(tx, change);
    for (const { id: operationId, key, action } of inFlight) {
      if (relying && !relying.some((each) => each.key === action)) continue;
      const detail = `After ${action} was authorised as ${key}, and before its readback, ${change.what}.`;
      await raiseNotice(tx, { kind: 'changed_in_flight', detail, domainKey, caseId, operationId });
    }
  }
}

async function reachOf(
  tx: Transaction,
  change: Change,
): Promise<{ domainKey: string; relying?: { key: string }[] }> {
  if ('domainKey' in change) return change;
  if ('source' in change) {
    const { domainKey } = await tx.db.source.findUniqueOrThrow({ where: { key: change.source } });
    return { domainKey, relying: await findActions(tx, relyingOn([change.source])) };
  }

  const domainKey = change.conflictIn;
  const sources = await tx.db.source.findMany({ where: { domainKey }, select: { key: true } });
  const OR = [{ domainKey }, relyingOn(sources.map(({ key }) => key))];
  return { domainKey, relying: await findActions(tx, { OR }) };
}
