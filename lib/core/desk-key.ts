import { HoldpointError } from './error';
import { newToken } from './ids';
import type { Context } from './operation';
import { seal, unseal } from './seal';

/**
 * Random key material for one purpose, made on first use. It is stored sealed, so that
 * HOLDPOINT_SECRET can change by resealing, without changing samples or signatures.
 */
export async function deskKey(
  ctx: Context,
  purpose: string,
  generate: () => string = newToken,
): Promise<string> {
  const stored = await ctx.db.deskKey.findUnique({ where: { purpose } });
  if (!stored) {
    await ctx.db.deskKey.createMany({
      data: [{ purpose, sealed: seal(ctx.secret, purpose, generate()), createdAt: ctx.now }],
      skipDuplicates: true,
    });
    return deskKey(ctx, purpose, generate);
  }

  const key = unseal(ctx.secret, purpose, stored.sealed);
  if (key === null) {
    throw new HoldpointError(
      'unavailable',
      'This database was set up with another secret. Set HOLDPOINT_SECRET to that one.',
    );
  }
  return key;
}
