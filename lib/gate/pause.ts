import type { z } from 'zod';
import { type Context, operation } from '@/lib/core/operation';
import { readSetting } from '@/lib/core/setting';
import { type gateSwitch, type Pause, pause } from './action-schema';

export const PAUSE_SETTING = 'gate.pause';

export const readGateSwitch = operation(
  'gate.read',
  async (ctx): Promise<z.input<typeof gateSwitch>> => ({ pause: await findPauseOfAll(ctx) }),
);

export async function findPauseOfAll(ctx: Context): Promise<Pause | null> {
  const setting = await readSetting(ctx, PAUSE_SETTING);
  return setting ? pause.parse(setting) : null;
}
