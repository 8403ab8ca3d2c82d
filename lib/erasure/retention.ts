import { isDeepStrictEqual } from 'node:util';
import { type Context, operation } from '@/lib/core/operation';
import { lockSetting, readSetting, writeSetting } from '@/lib/core/setting';
import { transact } from '@/lib/events/transact';
import { type Retention, retention } from './schema';

const SETTING = 'retention';

export async function findRetention(ctx: Context): Promise<Retention> {
  return retention.parse(
    (await readSetting(ctx, SETTING)) ?? { caseDays: null, documentDays: null },
  );
}

export const readRetention = operation('access.read', findRetention);

export const setRetention = operation('data.erase', (ctx, { caseDays, documentDays }: Retention) =>
  transact(ctx, async (tx) => {
    const periods = { caseDays, documentDays };
    await lockSetting(tx, SETTING);
    if (isDeepStrictEqual(periods, await findRetention(tx))) return periods;

    await writeSetting(tx, SETTING, periods);
    tx.emit({ type: 'data.retention_set', subjectId: SETTING, data: periods });
    return periods;
  }),
);
