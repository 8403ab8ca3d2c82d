import { lockCaseByKey } from '@/lib/cases/lock-case';
import { type FieldError, HoldpointError, invalid } from '@/lib/core/error';
import { extraMembers, toPointer } from '@/lib/core/json';
import { type Context, operation } from '@/lib/core/operation';
import type { Row } from '@/lib/db/client';
import { transact } from '@/lib/events/transact';
import { followNewVersions } from '@/lib/gate/follow-change';
import { settleHolds } from '@/lib/gate/settle-holds';
import { findSource } from '@/lib/sources/contracts';
import type { RecordAddress } from '@/lib/sources/current-records';
import { findDomain } from '@/lib/sources/domains';
import { holdPolicySteady } from '@/lib/sources/lock-policy';
import {
  type NewRecord,
  newRecord,
  type RecordView,
  WHOLE_CASE,
} from '@/lib/sources/record-schema';
import { shapeErrorOf } from '@/lib/sources/shape';
import {
  announceVersion,
  namedAttachments,
  type StoredVersion,
  storeVersion,
} from '@/lib/sources/store-version';

/**
 * A record that is out of shape, or that contradicts its own version, is kept with a warning.
 * Refusing it would leave an older record standing, on which the gate might allow.
 */
export const writeRecord = operation(
  'records.write',
  (ctx, { strict, ...input }: NewRecord & { key: string; strict?: boolean }) =>
    transact(ctx, async (tx) => {
      await holdPolicySteady(tx);
      const source = await findSource(tx, input.key);
      await requireOwnerIfPerson(tx, source);
      const ignored = ignoredMembers(input);
      const { id: caseId } = await lockCaseByKey(tx, input.case);

      const address = { caseId, sourceKey: source.key, scope: input.scope };
      const stored = await storeVersion(tx, address, input);
      const { record, change, isCurrent } = stored;
      if (change) {
        announceVersion(tx, caseId, change, record);
        if (change === 'written' && isCurrent) await followNewVersions(tx, caseId, [record]);
        await settleHolds(tx, caseId);
      }

      const faults = await faultsOf(tx, source, address, stored);
      const lesser = [...ignored, ...missingFiles(record)];
      const refusals = [...faults, ...lesser.map((detail) => ({ pointer: '/content', detail }))];
      if (strict && refusals.length > 0)
        throw invalid(...refusals.map(({ pointer, detail }) => ({ pointer, detail })));

      const warnings = faults.map(({ detail, ifKept }) =>
        [detail, ifKept].filter(Boolean).join(' '),
      );
      return { ...record, current: isCurrent, warnings: [...warnings, ...lesser] };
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

/** `ifKept` is said only of a record that is kept in spite of the fault. */
async function faultsOf(
  { db }: Context,
  source: Row.Source,
  address: RecordAddress,
  { record: { version, content, voidedAt }, isCurrent, highest }: StoredVersion,
): Promise<(FieldError & { ifKept?: string })[]> {
  const pointer = '/version';
  if (voidedAt)
    return [
      { pointer, detail: `Version ${version} was voided, so it decides nothing. Send another.` },
    ];
  if (!isCurrent)
    return [
      { pointer, detail: `Version ${highest} has already arrived, so this one decides nothing.` },
    ];

  const contents = await db.recordVersion.count({ where: { ...address, version, voidedAt: null } });
  const shapeError = shapeErrorOf(source.shape, content);
  const ifKept = 'The gate cannot rely on it. Send a later version.';
  return [
    ...(contents > 1
      ? [{ pointer, detail: `Version ${version} has arrived with different contents.`, ifKept }]
      : []),
    ...(shapeError
      ? [{ pointer: '/content', detail: `It is out of shape: ${shapeError}.`, ifKept }]
      : []),
  ];
}

function missingFiles({ content, attachments }: RecordView): string[] {
  return namedAttachments(content)
    .filter(
      ({ name, digest }) =>
        !attachments.some((each) => each.name === name && each.digest === digest),
    )
    .map(
      ({ name }) => `"${name}" has not been uploaded, or shares its name, so nobody can open it.`,
    );
}
