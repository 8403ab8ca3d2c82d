import type { Context } from '@/lib/core/operation';
import type { Subject } from '../labels/label-sql';
import type { ThresholdCounts } from './schema';

export const noThresholds: ThresholdCounts = { inForce: 0, suspended: 0 };

/** Reads those of every type and extractor at once. */
export async function countThresholds({
  db,
}: Context): Promise<(subject: Subject) => ThresholdCounts> {
  const rows = await db.threshold.groupBy({
    by: ['documentType', 'extractor'],
    where: { endedAt: null },
    _count: { _all: true, suspendedAt: true },
  });
  return ({ documentType, extractor }) => {
    const own = rows.find(
      (row) => row.documentType === documentType && row.extractor === extractor,
    );
    if (!own) return noThresholds;
    const { _all: all, suspendedAt: suspended } = own._count;
    return { inForce: all - suspended, suspended };
  };
}
