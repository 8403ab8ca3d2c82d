import type { z } from 'zod';
import { type Context, operation } from '@/lib/core/operation';
import { can } from '@/lib/core/permissions';
import { readPayload } from '@/lib/events/payload';
import { whyNotClose } from '@/lib/holds/close-hold';
import { findHold, type HoldRow, ownActions, viewHold } from '@/lib/holds/hold-view';
import { whyNotSign } from '@/lib/sources/authority';
import { findSource } from '@/lib/sources/contracts';
import { currentRecord, type RecordAddress, toRecordView } from '@/lib/sources/current-records';
import { findDomain } from '@/lib/sources/domains';
import { WHOLE_CASE } from '@/lib/sources/schema';
import { actionStanding } from './action-standing';
import type { holdInDetail } from './schema';

type Detail = z.input<typeof holdInDetail>;

export const readHold = operation('holds.read', async (ctx, { id }: { id: string }) => {
  const row = await findHold(ctx, id);
  const hold = await viewHold(ctx, row);

  const gate: Detail['gate'] = [];
  for (const action of actionsToShow(ctx, row)) gate.push(await actionStanding(ctx, row, action));

  const basis = row.sourceKey
    ? await readBasis(ctx, row, row.sourceKey)
    : { record: null, lastSigned: null, refusal: whyNotClose(hold)?.reason ?? null };
  return { ...hold, gate, ...basis };
});

/** Those that the gate has refused come first. */
function actionsToShow({ actor }: Context, { actions, refused }: HoldRow): string[] {
  const own = ownActions(actor);
  return actions
    .filter((action) => own?.includes(action) ?? true)
    .toSorted((a, b) => Number(refused.includes(b)) - Number(refused.includes(a)));
}

async function readBasis(
  ctx: Context,
  hold: HoldRow,
  sourceKey: string,
): Promise<Pick<Detail, 'record' | 'lastSigned' | 'refusal'>> {
  const address = { caseId: hold.caseId, sourceKey, scope: hold.scope ?? WHOLE_CASE };
  const current = await currentRecord(ctx, address);
  const domain = await findDomain(ctx, (await findSource(ctx, sourceKey)).domainKey);
  const refusal = whyNotSign(ctx.actor, domain, current?.row.authorId ?? null)?.reason ?? null;
  if (!current || !can(ctx.actor, 'sources.read')) {
    return { record: null, lastSigned: null, refusal };
  }

  return {
    record: toRecordView(current.row, hold.case.key),
    lastSigned: await findLastSigned(ctx, address, hold.case.key),
    refusal,
  };
}

async function findLastSigned(
  { db }: Context,
  address: RecordAddress,
  caseKey: string,
): Promise<Detail['lastSigned']> {
  const receipt = await db.receipt.findFirst({
    where: { record: address, revokedAt: null },
    include: { record: true, payload: true, signer: { select: { name: true } } },
    orderBy: [{ record: { version: 'desc' } }, { signedAt: 'desc' }],
  });
  if (!receipt) return null;

  const statement = readPayload<{ statement: string }>(receipt.payload)?.statement ?? null;
  return {
    record: toRecordView(receipt.record, caseKey),
    receipt: { ...receipt, signer: receipt.signer.name, statement },
  };
}
