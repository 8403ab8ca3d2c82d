import { deskKey } from '@/lib/core/desk-key';
import type { Context } from '@/lib/core/operation';

/** Gives a desk without documents a known sampling key, so that each run draws the same. */
export async function seedDraws(ctx: Context, seed: string): Promise<void> {
  await ctx.db.deskKey.deleteMany({ where: { purpose: 'sampling' } });
  await deskKey(ctx, 'sampling', () => seed);
}
