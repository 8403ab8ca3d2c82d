import type { z } from 'zod';
import type { Context } from '@/lib/core/operation';
import { can } from '@/lib/core/permissions';
import { readPayload } from '@/lib/events/payload';
import { whyNotSign } from './authority';
import { findSource, toContract } from './contracts';
import { currentRecord, inForce, type RecordAddress } from './current-records';
import { findDomain } from './domains';
import type { recordBasis } from './record-schema';
import { forRecordView, toRecordView } from './record-view';

type Basis = z.input<typeof recordBasis>;

/** What someone must see before they sign. */
export async function readBasis(
  ctx: Context,
  address: RecordAddress,
  caseKey: string,
): Promise<Basis> {
  const source = await findSource(ctx, address.sourceKey);
  const contract = { ...toContract(source), fetched: source.url !== null };
  const current = await currentRecord(ctx, address);
  const domain = await findDomain(ctx, source.domainKey);
  const refusal = whyNotSign(ctx.actor, domain, current?.row.authorId ?? null)?.reason ?? null;
  if (!current || !can(ctx.actor, 'sources.read')) {
    return { record: null, lastSigned: null, contract, refusal };
  }

  const lastSigned = await findLastSigned(ctx, address, caseKey);
  return { record: toRecordView(current.row, caseKey), lastSigned, contract, refusal };
}

async function findLastSigned(
  { db }: Context,
  address: RecordAddress,
  caseKey: string,
): Promise<Basis['lastSigned']> {
  const receipt = await db.receipt.findFirst({
    where: { record: { ...address, voidedAt: null }, ...inForce },
    include: {
      record: { include: forRecordView },
      payload: true,
      signer: { select: { name: true } },
    },
    orderBy: [{ record: { version: 'desc' } }, { signedAt: 'desc' }],
  });
  if (!receipt) return null;

  const statement = readPayload<{ statement: string }>(receipt.payload)?.statement ?? null;
  return {
    record: toRecordView(receipt.record, caseKey),
    receipt: { ...receipt, signer: receipt.signer.name, statement },
  };
}
