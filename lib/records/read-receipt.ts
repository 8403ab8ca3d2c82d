import type { z } from 'zod';
import { notFound } from '@/lib/core/error';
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
  const stands = current?.row.id === record.id && !current.facts.disputed;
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
