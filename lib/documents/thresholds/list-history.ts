import { operation } from '@/lib/core/operation';
import { idAndName } from '@/lib/db/selections';
import { findType } from '../document-types/read-rules';
import type { HistoryQuery } from './schema';
import { viewActivation, withOrigin } from './threshold-view';

/** A segment's thresholds, the newest first. */
export const listHistory = operation(
  'accuracy.read',
  async (
    ctx,
    { name, extractor = '', segment, limit, cursor }: HistoryQuery & { name: string },
  ) => {
    const { name: documentType } = await findType(ctx, name);
    const rows = await ctx.db.threshold.findMany({
      where: { documentType, extractor, segment, serial: { lt: cursor } },
      include: { ...withOrigin, removedBy: idAndName },
      orderBy: { serial: 'desc' },
      take: limit + 1,
    });

    const last = rows.length > limit ? rows[limit - 1] : undefined;
    return {
      items: rows.slice(0, limit).map((row) => ({
        ...row,
        ...viewActivation(row),
        isDiscarded: Boolean(row.attempt?.discardedAt),
      })),
      nextCursor: last ? String(last.serial) : null,
    };
  },
);
