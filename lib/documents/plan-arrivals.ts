import { lockCasesByKey } from '@/lib/cases/lock-case';
import { deskKey } from '@/lib/core/desk-key';
import { newId } from '@/lib/core/ids';
import { DAY, later } from '@/lib/core/time';
import type { Transaction } from '@/lib/events/transact';
import { type Draw, drawer, isSampled } from '@/lib/stats/draw';
import { samplingRate } from '@/lib/stats/sampling';
import { lockTypes, type SamplingPlan } from './lock-types';
import { utcDay, windowStart } from './periods';
import type { Entry } from './read-batch';
import { type EntryWithStandard, readStandards } from './read-standards';
import { routeDocument, type Routing } from './route-document';
import { WHOLE_DOCUMENT } from './values';

interface Sampling extends Draw {
  acceptedRate: number;
  reviewRate: number;
  /** The rate of the route that it took. */
  rate: number;
  sampled: boolean;
}

/** A new document, with all that is decided about it as it arrives. */
export interface Arrival extends EntryWithStandard, Routing {
  id: string;
  caseId: string | null;
  /** Null in a validation set. */
  sampling: Sampling | null;
}

interface Stratum extends SamplingPlan {
  count: number;
}

/** Locks the documents' cases and types, then routes each document and draws for it. */
export async function planArrivals(tx: Transaction, entries: Entry[]): Promise<Arrival[]> {
  const draw = drawer(await deskKey(tx, 'sampling'));
  const caseIds = await lockCasesByKey(
    tx,
    entries.flatMap(({ document }) => document.case ?? []),
  );
  const strata = await lockStrata(tx, entries);

  return (await readStandards(tx, entries)).map((entry) => {
    const { id, extractor, documentType, case: caseKey } = entry.document;
    const routing = routeDocument(entry.document, entry.standard);
    const stratum = routing.route === 'validation' ? undefined : strata.get(documentType);
    if (stratum) stratum.count += 1;
    return {
      ...entry,
      ...routing,
      id: newId('doc'),
      caseId: (caseKey && caseIds.get(caseKey)) ?? null,
      sampling: stratum ? toSampling(draw(id, extractor), stratum, routing) : null,
    };
  });
}

function toSampling(draw: Draw, stratum: Stratum, { route }: Routing): Sampling {
  const { sampleFloor: floor, count } = stratum;
  const acceptedRate = samplingRate({ base: stratum.acceptedRate, floor, count });
  const reviewRate = samplingRate({ base: stratum.reviewRate, floor, count });
  const rate = route === 'accepted' ? acceptedRate : reviewRate;
  return { ...draw, acceptedRate, reviewRate, rate, sampled: isSampled(draw, rate) };
}

async function lockStrata(tx: Transaction, entries: Entry[]): Promise<Map<string, Stratum>> {
  const names = entries.map(({ document }) => document.documentType);
  const strata = new Map<string, Stratum>();
  for (const plan of await lockTypes(tx, names)) {
    strata.set(plan.name, { ...plan, count: await countInWindow(tx, plan) });
  }
  return strata;
}

/**
 * Whole days come from the rollups. On the day that the window opens, counting stops where both
 * rates have fallen to their base, so its cost has a bound.
 */
async function countInWindow({ db, now }: Transaction, plan: SamplingPlan): Promise<number> {
  const enough = Math.ceil(plan.sampleFloor / Math.min(plan.acceptedRate, plan.reviewRate));
  const start = windowStart(now);
  const nextDay = new Date(utcDay(later(start, DAY)));
  const [{ count }] = await db.$queryRaw<[{ count: number }]>`
    WITH days AS (
      SELECT coalesce(sum(documents), 0) AS documents FROM "ArrivalRollup"
      WHERE "documentType" = ${plan.name} AND segment = ${WHOLE_DOCUMENT}
        AND day >= ${utcDay(nextDay)}::date)
    SELECT ((SELECT documents FROM days) + count(*))::int AS count FROM (
      SELECT FROM "Document"
      WHERE "documentType" = ${plan.name} AND route IN ('review', 'accepted')
        AND "receivedAt" > ${start} AND "receivedAt" < ${nextDay}
      LIMIT greatest(0, ${enough}::bigint - (SELECT documents FROM days))) AS first`;
  return count;
}
