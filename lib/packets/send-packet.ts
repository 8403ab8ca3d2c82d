import { lockCaseByKey } from '@/lib/cases/lock-case';
import { HoldpointError } from '@/lib/core/error';
import { newId } from '@/lib/core/ids';
import { type Context, operation } from '@/lib/core/operation';
import { toStorable } from '@/lib/core/validate';
import { isTransaction, transact } from '@/lib/events/transact';
import { refreshRecord } from '@/lib/records/refresh-record';
import { holdPolicySteady } from '@/lib/sources/lock-policy';
import { toPacketView } from './packet-view';
import { readCitation, requireChecks } from './screen-packet';

type Body = Record<string, unknown>;

/**
 * The part of sending that no transaction may span: it reads a fetched source anew, at its
 * registered address, and logs a refusal, which would otherwise be rolled back.
 */
export async function screenPacket(ctx: Context, body: Body): Promise<void> {
  try {
    const citation = await readCitation(ctx, body);
    const { target } = citation;
    if (target) await refreshRecord(ctx, target.source, target.case, target.scope);
    await requireChecks(ctx, citation);
  } catch (error) {
    if (error instanceof HoldpointError) await logRefusal(ctx, body, error);
    throw error;
  }
}

/** A verified packet joins the hold that its record already has. The gate never waits for one. */
export const sendPacket = operation('packets.send', async (ctx, body: Body) => {
  if (!isTransaction(ctx)) await screenPacket(ctx, body);

  return transact(ctx, async (tx) => {
    await holdPolicySteady(tx);
    const citation = await readCitation(tx, body);
    const { packet, target } = citation;
    const { id: caseId } = await lockCaseByKey(tx, packet.case_id);
    const checks = await requireChecks(tx, citation);
    const hold = await tx.db.hold.findFirstOrThrow({
      where: { caseId, sourceKey: target?.source.key, scope: target?.scope, status: 'open' },
    });

    const sent = { holdId: hold.id, senderId: tx.actor.id ?? '', body: JSON.stringify(body) };
    const known = await tx.db.packet.findFirst({ where: { ...sent, retractedAt: null } });
    if (known) return toPacketView(tx, known);

    const row = await tx.db.packet.create({
      data: {
        ...sent,
        id: newId('pkt'),
        senderName: tx.actor.name,
        taskId: packet.task_id,
        checks: JSON.stringify(checks),
        createdAt: tx.now,
        expiresAt: packet.expires_at,
      },
    });
    tx.emit({
      type: 'packet.accepted',
      subjectId: row.id,
      caseId,
      reach: hold.actions.map((action) => `action:${action}` as const),
      data: { hold: hold.id, taskId: row.taskId, claim: packet.claim, uri: packet.source_uri },
    });
    return toPacketView(tx, row);
  });
});

async function logRefusal(ctx: Context, body: Body, error: HoldpointError): Promise<void> {
  const said = (name: string): string | null => {
    const value = body[name];
    const isPlain = typeof value === 'string' || typeof value === 'number';
    return isPlain ? toStorable(String(value).trim().slice(0, 500)) : null;
  };
  const found = await ctx.db.case.findUnique({ where: { key: said('case_id') ?? '' } });
  const data = { taskId: said('task_id'), claim: said('claim'), uri: said('source_uri') };

  await transact(ctx, async (tx) => {
    const about = { subjectId: newId('pkt'), caseId: found?.id };
    tx.emit({ type: 'packet.refused', ...about, data: { ...data, reason: error.message } });
  });
}
