import { findCase, lockCase } from '@/lib/cases/lock-case';
import { refuseIf } from '@/lib/core/error';
import { newId } from '@/lib/core/ids';
import { actingPerson, type Context, operation } from '@/lib/core/operation';
import type { Row } from '@/lib/db/client';
import { newPayload } from '@/lib/events/payload';
import { isTransaction, transact, type Transaction } from '@/lib/events/transact';
import { settleHolds } from '@/lib/gate/settle-holds';
import { requireFreshSignIn, speaksFor, whyNotSign, whyNotSpeakFor } from '@/lib/sources/authority';
import { findSource } from '@/lib/sources/contracts';
import { currentRecord } from '@/lib/sources/current-records';
import { findDomain } from '@/lib/sources/domains';
import { holdPolicySteady } from '@/lib/sources/lock-policy';
import { viewReceipt } from './read-receipt';
import { signingKey } from './receipt-key';
import { refreshRecord } from './refresh-record';
import { requireAsSeen } from './require-as-seen';
import type { NewReceipt } from './schema';

/** A fetched source tells nobody of a change, so it is read anew, outside any transaction. */
export async function refreshBeforeSigning(ctx: Context, input: NewReceipt): Promise<void> {
  const source = await findSource(ctx, input.source);
  if (!source.url || !speaksFor(ctx.actor, await findDomain(ctx, source.domainKey))) return;

  await findCase(ctx, input.case);
  await refreshRecord(ctx, source, input.case, input.scope);
}

export const signRecord = operation('receipts.sign', async (ctx, input: NewReceipt) => {
  if (!isTransaction(ctx)) await refreshBeforeSigning(ctx, input);

  return transact(ctx, async (tx) => {
    await holdPolicySteady(tx);
    const source = await findSource(tx, input.source);
    const domain = await findDomain(tx, source.domainKey);
    refuseIf(whyNotSpeakFor(tx.actor, domain));

    const { id: caseId } = await findCase(tx, input.case);
    await lockCase(tx, caseId);
    const current = await currentRecord(tx, { caseId, sourceKey: source.key, scope: input.scope });
    const record = requireAsSeen(current, input);
    refuseIf(whyNotSign(tx.actor, domain, record.authorId));
    requireFreshSignIn(tx, 'Signing');

    const receipt = await viewReceipt(tx, await storeReceipt(tx, source, record, input));
    const reach = [`source:${source.key}` as const];
    tx.emit({ type: 'receipt.signed', subjectId: receipt.id, caseId, reach, data: receipt });
    await settleHolds(tx, caseId);
    return receipt;
  });
});

async function storeReceipt(
  tx: Transaction,
  source: Row.Source,
  record: Row.RecordVersion,
  { case: caseKey, scope, version, digest, statement }: NewReceipt,
): Promise<string> {
  const { id: signerId, name, email } = actingPerson(tx);
  const payload = newPayload(
    { source: source.key, case: caseKey, scope: scope || null, statement, signer: { name, email } },
    record.caseId,
  );
  const key = await signingKey(tx);
  const signed = { id: newId('rcpt'), keyId: key.id, recordId: record.id, signerId };

  // Names and words stay in the payload, so that the signature still verifies after an erasure.
  const message = JSON.stringify({
    format: 'holdpoint.receipt.v1',
    ...signed,
    sourceId: source.id,
    caseId: record.caseId,
    version,
    digest,
    signedAt: tx.now,
    payloadDigest: payload.digest,
  });
  const signature = key.sign(message);

  await tx.db.payload.createMany({ data: [payload] });
  await tx.db.receipt.create({
    data: { ...signed, payloadId: payload.id, message, signature, signedAt: tx.now },
  });
  return signed.id;
}
