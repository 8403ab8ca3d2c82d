import { lockCasesByKey } from '@/lib/cases/lock-case';
import { notFound } from '@/lib/core/error';
import { actingPerson, operation } from '@/lib/core/operation';
import { transact, type Transaction } from '@/lib/events/transact';
import { gapColumns, type GapView, isGap, toGapView } from './gap-view';
import type { GapSelection, NewCoverage } from './schema';

export const coverGaps = operation('gaps.cover', (ctx, { ids, reference }: NewCoverage) =>
  transact(ctx, async (tx) => {
    const coverage = { reference, personId: actingPerson(tx).id, createdAt: tx.now };
    for (const { id, caseId, gapCoverage } of await lockGaps(tx, ids)) {
      if (gapCoverage?.reference === reference) continue;

      await tx.db.gapCoverage.upsert({
        where: { escalationId: id },
        create: { escalationId: id, ...coverage },
        update: coverage,
      });
      tx.emit({ type: 'gap.covered', subjectId: id, caseId, data: { reference } });
    }
    return viewGaps(tx, ids);
  }),
);

export const uncoverGaps = operation('gaps.cover', (ctx, { ids }: GapSelection) =>
  transact(ctx, async (tx) => {
    for (const { id, caseId, gapCoverage } of await lockGaps(tx, ids)) {
      if (!gapCoverage) continue;

      await tx.db.gapCoverage.delete({ where: { escalationId: id } });
      tx.emit({ type: 'gap.uncovered', subjectId: id, caseId, data: {} });
    }
    return viewGaps(tx, ids);
  }),
);

interface LockedGap {
  id: string;
  caseId: string;
  gapCoverage: { reference: string } | null;
}

async function lockGaps(tx: Transaction, ids: string[]): Promise<LockedGap[]> {
  const where = { id: { in: ids }, ...isGap };
  const gaps = await tx.db.escalation.findMany({
    where,
    select: { id: true, case: { select: { key: true } } },
  });
  const unknown = ids.find((id) => !gaps.some((gap) => gap.id === id));
  if (unknown) throw notFound('policy gap', unknown);

  const keys = gaps.map((gap) => gap.case.key);
  await lockCasesByKey(tx, keys);
  return tx.db.escalation.findMany({
    where,
    select: { id: true, caseId: true, gapCoverage: true },
  });
}

async function viewGaps({ db }: Transaction, ids: string[]): Promise<{ items: GapView[] }> {
  const rows = await db.escalation.findMany({
    where: { id: { in: ids } },
    select: gapColumns,
    orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
  });
  return { items: rows.map(toGapView) };
}
