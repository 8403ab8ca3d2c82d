import { lockCase } from '@/lib/cases/lock-case';
import { notFound, refuseIf } from '@/lib/core/error';
import type { Context } from '@/lib/core/operation';
import type { Row } from '@/lib/db/client';
import type { Transaction } from '@/lib/events/transact';
import { whyNotOwn } from '@/lib/sources/authority';
import { findSource } from '@/lib/sources/contracts';
import type { RecordAddress } from '@/lib/sources/current-records';
import { findDomain } from '@/lib/sources/domains';
import { holdPolicySteady } from '@/lib/sources/lock-policy';
import type { RecordView } from '@/lib/sources/record-schema';
import { forRecordView, toRecordView } from '@/lib/sources/record-view';

export interface FoundVersion {
  record: RecordView;
  address: RecordAddress;
  source: Row.Source;
}

/** A connector finds only those of its own sources. */
export async function findVersion(ctx: Context, id: string): Promise<FoundVersion> {
  const row = await ctx.db.recordVersion.findUnique({
    where: { id },
    include: { ...forRecordView, case: { select: { key: true } } },
  });
  if (!row) throw notFound('record', id);

  const { caseId, sourceKey, scope } = row;
  const source = await findSource(ctx, sourceKey);
  return { record: toRecordView(row, row.case.key), address: { caseId, sourceKey, scope }, source };
}

/** For an owner of its domain, with its case locked. */
export async function lockOwnVersion(tx: Transaction, id: string): Promise<FoundVersion> {
  await holdPolicySteady(tx);
  const { address, source } = await findVersion(tx, id);
  refuseIf(whyNotOwn(tx.actor, await findDomain(tx, source.domainKey)));
  await lockCase(tx, address.caseId);
  return findVersion(tx, id);
}
