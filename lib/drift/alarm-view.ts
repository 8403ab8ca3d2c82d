import type { z } from 'zod';
import { notFound } from '@/lib/core/error';
import { type Context, operation } from '@/lib/core/operation';
import { keyset } from '@/lib/core/paging';
import type { Prisma, Row } from '@/lib/db/client';
import { idAndName } from '@/lib/db/selections';
import type { alarmInList, AlarmsQuery } from './schema';

export const withThreshold = {
  threshold: true,
  closedBy: idAndName,
} satisfies Prisma.DriftAlarmInclude;

export type AlarmRow = Prisma.DriftAlarmGetPayload<{ include: typeof withThreshold }>;

export async function findAlarm({ db }: Context, id: string): Promise<AlarmRow> {
  const row = await db.driftAlarm.findUnique({ where: { id }, include: withThreshold });
  if (!row) throw notFound('drift alarm', id);
  return row;
}

type Watched = Omit<Row.Threshold, 'extractor'> & { extractor: string | null; score: number };

export function viewWatched(threshold: Row.Threshold): Watched {
  return { ...threshold, extractor: threshold.extractor || null, score: threshold.cusum };
}

export function viewAlarm(row: AlarmRow): z.input<typeof alarmInList> {
  const { threshold, closedBy: by, closedAt: at, closingReason: reason } = row;
  return {
    ...viewWatched(threshold),
    raisedAt: row.raisedAt,
    likelyChangeAt: row.likelyChangeAt,
    recalled: row.recalled,
    suspended: threshold.endedAt === null,
    status: at ? 'closed' : 'open',
    closing: by && at && reason ? { by, at, reason } : null,
  };
}

export const listAlarms = operation('accuracy.read', async (ctx, query: AlarmsQuery) => {
  const { toPage, where, ...window } = keyset('raisedAt', 'desc', query);
  const closedAt = query.status && { open: null, closed: { not: null } }[query.status];
  const page = toPage(
    await ctx.db.driftAlarm.findMany({
      ...window,
      where: { ...where, closedAt },
      include: withThreshold,
    }),
  );
  return { ...page, items: page.items.map(viewAlarm) };
});

export async function countAlarms({ db }: Context): Promise<{ open: number }> {
  return { open: await db.driftAlarm.count({ where: { closedAt: null } }) };
}
