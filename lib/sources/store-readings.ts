import { systemActor } from '@/lib/core/actor';
import { transact, type Transaction } from '@/lib/events/transact';
import type { RecordAddress } from './current-records';
import { type Reading, unreachable } from './fetch-record';
import type { Fault } from './judge-record';
import type { RecordView } from './record-schema';
import { announceVersion, storeVersion } from './store-version';

/**
 * Keeps what fetched sources answered, in the server's own name, and gives the versions that are
 * new. Policy must be steady and the case locked.
 */
export async function storeReadings(
  caller: Transaction,
  caseId: string,
  readings: Reading[],
): Promise<RecordView[]> {
  if (readings.length === 0) return [];

  return transact({ ...caller, actor: systemActor }, async (tx) => {
    const keys = [...new Set(readings.map(({ source }) => source.key))];
    const sources = await tx.db.source.findMany({
      where: { key: { in: keys }, url: { not: null } },
      orderBy: { key: 'asc' },
    });

    const written: RecordView[] = [];
    for (const { key, url } of sources) {
      const faults: Fault[] = [];
      for (const reading of readings.filter(({ source }) => source.key === key)) {
        const address = { caseId, sourceKey: key, scope: reading.scope };
        const fault =
          reading.source.url === url
            ? await storeReading(tx, address, reading, written)
            : unreachable('its address changed during the request');
        await noteFault(tx, address, fault);
        if (fault) faults.push(fault);
      }
      const failure = await failureAmong(tx, key, faults);
      if (failure) await noteLastFailure(tx, key, failure);
    }
    return written;
  });
}

async function storeReading(
  tx: Transaction,
  address: RecordAddress,
  reading: Reading,
  written: RecordView[],
): Promise<Fault | null> {
  if ('fault' in reading) return reading.fault;

  const { record, highest, isCurrent, change } = await storeVersion(tx, address, reading.record);
  // Each decision is logged anyway, so a version that still stands needs no event of its own.
  if (change === 'written') announceVersion(tx, address.caseId, change, record);
  if (change === 'written' && isCurrent) written.push(record);
  if (isCurrent) return null;

  const why = record.voidedAt ? 'which was voided' : `after ${highest} had been seen`;
  return { code: 'record_behind', detail: `The source gave version ${record.version}, ${why}` };
}

async function noteFault(
  { db }: Transaction,
  address: RecordAddress,
  fault: Fault | null,
): Promise<void> {
  await db.fetchFailure.deleteMany({ where: address });
  if (fault) await db.fetchFailure.createMany({ data: [{ ...address, ...fault }] });
}

/** A missing record is an answer, unless there has never been any: then the address may be wrong. */
async function failureAmong(
  { db }: Transaction,
  sourceKey: string,
  faults: Fault[],
): Promise<Fault | undefined> {
  const failure = faults.find(({ code }) => code !== 'record_missing');
  if (failure || !faults[0]) return failure;
  if (await db.recordVersion.findFirst({ where: { sourceKey }, select: { id: true } }))
    return undefined;
  return {
    ...faults[0],
    detail: 'It answers 404, and has never given a record. Check its address',
  };
}

/** Another case that is noting a failure now will do as well, so none waits for the other. */
async function noteLastFailure({ db, now }: Transaction, key: string, fault: Fault): Promise<void> {
  await db.$executeRaw`
    UPDATE "Source" SET "lastFailure" = ${fault.detail}, "lastFailureAt" = ${now}::timestamptz
    WHERE id = (SELECT id FROM "Source" WHERE key = ${key} FOR NO KEY UPDATE SKIP LOCKED)`;
}
