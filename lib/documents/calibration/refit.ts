import { groupBy } from '@/lib/core/group-by';
import type { Context } from '@/lib/core/operation';
import { DAY, later } from '@/lib/core/time';
import { Prisma } from '@/lib/db/client';
import { transact, type Transaction } from '@/lib/events/transact';
import type { Subject } from '../labels/label-sql';
import { lockTypes } from '../lock-types';
import { subjectOf } from '../read-standards';
import type { NewDocument } from '../schema';
import { fitLabels, type LabelSet, storeFit } from './fit-labels';
import { type Calibrations, readCalibrations } from './read-calibrations';

// A fit reads every label of its set. So the more it costs, the longer it outlives a change.

const { sql } = Prisma;

/** Up to this cost, an arrival sees every change. */
const SMALL_COST = 2000;
/** Above it, an arrival waits for a new fit only when this share of the documents has changed. */
const LARGE_CHANGE = 0.05;
/** Lesser changes are taken up after this long for each unit of cost. */
const REST = sql`interval '2 milliseconds'`;

const changes = sql`(e."labelChanges" - fit."labelChanges")`;

function isDue(now: Date): Prisma.Sql {
  // Time alone changes production labels: they leave the window, or age into being counted.
  return sql`(fit."fittedAt" IS NULL
    OR (${changes} > 0 AND fit."fittedAt" + fit.cost * ${REST} <= ${now})
    OR (e.basis = 'production' AND fit."fittedAt" <= ${later(now, -DAY)}))`;
}

/** An arrival holds its type's lock, so a costly fit that is merely due is left to the timer. */
function cannotWait(now: Date): Prisma.Sql {
  return sql`(fit."fittedAt" IS NULL
    OR (fit.cost <= ${SMALL_COST} AND (${changes} > 0 OR ${isDue(now)}))
    OR (${changes} > 0 AND ${changes} >= ${LARGE_CHANGE}::float8 * fit.documents))`;
}

/** Gives the calibrations by which to rank each of these documents. Their types must be locked. */
export async function calibrateArrivals(
  tx: Transaction,
  documents: NewDocument[],
): Promise<(document: NewDocument) => Calibrations | undefined> {
  const calibrations = new Map<string, Calibrations>();
  for (const [{ documentType, extractor = '' }] of groupBy(documents, subjectOf)) {
    const subject = { documentType, extractor };
    const stale = await findSets(tx, sql`${isOf(subject)} AND ${cannotWait(tx.now)}`);
    for (const set of stale) await storeFit(tx, await fitLabels(tx, set));
    calibrations.set(subjectOf(subject), await readCalibrations(tx, subject));
  }
  return (document) => calibrations.get(subjectOf(document));
}

/** For a timer, so that reports are current and arrivals seldom have to wait. */
export async function advanceCalibrations(ctx: Context): Promise<void> {
  for (const set of await findSets(ctx, isDue(ctx.now))) {
    // The labels are read without the lock, so an arrival may make a newer fit meanwhile.
    const fit = await fitLabels(ctx, set);
    await transact(ctx, async (tx) => {
      await lockTypes(tx, [set.documentType]);
      const stillDue = await findSets(tx, sql`${isOf(set)} AND ${isDue(tx.now)}`);
      if (stillDue.some(({ basis }) => basis === set.basis)) await storeFit(tx, fit);
    });
  }
}

/** The condition is on a row `e` of Extractor and its `fit`, if it has one. */
function findSets({ db }: Context, where: Prisma.Sql): Promise<LabelSet[]> {
  return db.$queryRaw<LabelSet[]>`
    SELECT e.basis, e."documentType", e.name AS extractor, e."labelChanges"
    FROM "Extractor" e LEFT JOIN "CalibrationFit" fit
      ON (fit.basis, fit."documentType", fit.extractor) = (e.basis, e."documentType", e.name)
    WHERE ${where}`;
}

function isOf({ documentType, extractor }: Subject): Prisma.Sql {
  return sql`e."documentType" = ${documentType} AND e.name = ${extractor}`;
}
