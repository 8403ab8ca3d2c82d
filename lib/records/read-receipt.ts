import type { z } from 'zod';
import { notFound } from '@/lib/core/error';
import { type JsonObject, storedJson } from '@/lib/core/json';
import { type Context, operation } from '@/lib/core/operation';
import { readPayload } from '@/lib/events/payload';
import { findSource } from '@/lib/sources/contracts';
import { currentRecord } from '@/lib/sources/current-records';
import type { receipt } from './schema';

export type ReceiptView = z.input<typeof receipt> & { caseId: string };

export const readReceipt = operation('sources.read', async (ctx, { id }: { id: string }) => {
  const view = await viewReceipt(ctx, id);
  // Refuses a connector of another source.
  await findSource(ctx, view.source);
  return view;
});

/** All that `holdpoint verify` needs but the key, which must come by another way. */
export const readReceiptFile = operation('sources.read', async (ctx, input: { id: string }) => {
  const view = await readReceipt(ctx, input);
  if (view.statement === null) return { ...view, record: undefined };

  const { state, content } = await ctx.db.recordVersion.findUniqueOrThrow({
    where: { id: view.recordId },
  });
  return { ...view, record: { state, content: storedJson<JsonObject>(content) } };
});

export async function viewReceipt(ctx: Context, id: string): Promise<ReceiptView> {
  const row = await ctx.db.receipt.findUnique({
    where: { id },
    include: {
      record: { omit: { content: true }, include: { case: { select: { key: true } } } },
      signer: { select: { id: true, name: true, email: true } },
      payload: true,
      operations: { omit: { evidence: true }, orderBy: { createdAt: 'asc' } },
    },
  });
  if (!row) throw notFound('receipt', id);

  const { record } = row;
  const current = await currentRecord(ctx, record);
  const stands = current?.row.id === record.id && !current.facts.disputed && !row.lapsed;
  return {
    ...row,
    status: row.revokedAt ? 'revoked' : stands ? 'valid' : 'superseded',
    source: record.sourceKey,
    caseId: record.caseId,
    case: record.case.key,
    scope: record.scope || null,
    version: Number(record.version),
    digest: record.digest,
    statement: readPayload<{ statement: string }>(row.payload)?.statement ?? null,
    operations: row.operations.map((each) => ({ ...each, operationId: each.key })),
  };
}
