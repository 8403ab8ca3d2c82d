import { type JsonObject, storedJson } from '@/lib/core/json';
import type { Context } from '@/lib/core/operation';
import type { Row } from '@/lib/db/client';
import type { PacketCheck, PacketView } from './schema';

export function toPacketView({ now }: Context, row: Row.Packet): PacketView {
  return {
    ...row,
    hold: row.holdId,
    sender: { id: row.senderId, name: row.senderName },
    body: storedJson<JsonObject>(row.body),
    checks: storedJson<PacketCheck[]>(row.checks),
    status: row.retractedAt ? 'retracted' : row.expiresAt <= now ? 'expired' : 'live',
  };
}

export async function readPackets(ctx: Context, holdId: string): Promise<PacketView[]> {
  const rows = await ctx.db.packet.findMany({
    where: { holdId },
    orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
    take: 50,
  });
  return rows.map((row) => toPacketView(ctx, row));
}
