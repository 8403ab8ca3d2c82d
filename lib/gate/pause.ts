import type { z } from 'zod';
import { type Context, operation } from '@/lib/core/operation';
import { type gateSwitch, type Pause, pause } from './action-schema';

export const PAUSE_SETTING = 'gate.pause';

export const readGateSwitch = operation(
  'gate.read',
  async (ctx): Promise<z.input<typeof gateSwitch>> => ({ pause: await findPauseOfAll(ctx) }),
);

export async function findPauseOfAll({ db }: Context): Promise<Pause | null> {
  const setting = await db.setting.findUnique({ where: { key: PAUSE_SETTING } });
  return setting && pause.parse(setting.value);
}
