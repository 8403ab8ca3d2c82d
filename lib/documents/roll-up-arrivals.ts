import type { Transaction } from '@/lib/events/transact';
import { utcDay } from './periods';
import type { Arrival } from './plan-arrivals';
import type { Route } from './schema';
import { segmentOf, WHOLE_DOCUMENT } from './values';

interface Rollup {
  documentType: string;
  extractor: string;
  route: Route;
  segment: string;
  documents: number;
  unreviewed: number;
  heaviest: number;
}

/** Keeps what reports need of every arrival, so that they read only the labelled ones. */
export async function rollUpArrivals({ db, now }: Transaction, arrivals: Arrival[]): Promise<void> {
  const extractors = new Map(
    arrivals.map(({ route, document: { documentType, extractor = '' } }) => {
      const basis = route === 'validation' ? 'validation' : 'production';
      const row = { basis, documentType, name: extractor } as const;
      return [JSON.stringify(row), { ...row, firstSeenAt: now }];
    }),
  );
  await db.extractor.createMany({ data: [...extractors.values()], skipDuplicates: true });

  await db.$executeRaw`
    INSERT INTO "ArrivalRollup" AS kept
      ("documentType", extractor, day, route, segment, documents, unreviewed, heaviest)
    SELECT "documentType", extractor, ${utcDay(now)}::date, route, segment, documents,
      unreviewed, heaviest
    FROM jsonb_populate_recordset(NULL::"ArrivalRollup", ${JSON.stringify(rollUp(arrivals))}::jsonb)
    ON CONFLICT ("documentType", extractor, day, route, segment) DO UPDATE SET
      documents = kept.documents + excluded.documents,
      unreviewed = kept.unreviewed + excluded.unreviewed,
      heaviest = greatest(kept.heaviest, excluded.heaviest)`;
}

function rollUp(arrivals: Arrival[]): Rollup[] {
  const rollups = new Map<string, Rollup>();
  for (const { document, route, sampling } of arrivals) {
    if (!sampling) continue;

    const { documentType, extractor = '', fields } = document;
    const skipsReview = route === 'accepted' && !sampling.sampled;
    for (const [segment, values] of countValues(fields)) {
      const key = JSON.stringify([documentType, extractor, route, segment]);
      const kept = rollups.get(key);
      const documents = (kept?.documents ?? 0) + 1;
      const unreviewed =
        (kept?.unreviewed ?? 0) + Number(skipsReview && segment === WHOLE_DOCUMENT);
      const heaviest = Math.max(kept?.heaviest ?? 0, values / sampling.rate);
      rollups.set(key, {
        documentType,
        extractor,
        route,
        segment,
        documents,
        unreviewed,
        heaviest,
      });
    }
  }
  return [...rollups.values()];
}

function countValues(fields: { name: string }[]): Map<string, number> {
  const counts = new Map([[WHOLE_DOCUMENT, fields.length]]);
  for (const { name } of fields) {
    const segment = segmentOf(name);
    counts.set(segment, (counts.get(segment) ?? 0) + 1);
  }
  return counts;
}
