import { type Context, operation } from '@/lib/core/operation';
import { transact, type Transaction } from '@/lib/events/transact';
import { announceArrivals } from './announce-arrivals';
import { findBlindSpots } from './document-view';
import { type Arrival, planArrivals } from './plan-arrivals';
import { type Entry, identityOf, readBareEntry, readBatch } from './read-batch';
import type { Routing } from './route-document';
import { type BatchEnvelope, reasons, type ReceivedBatch } from './schema';
import { storeArrivals } from './store-arrivals';
import { countSavings } from './thresholds/count-savings';
import { countValidationTrials, endFile } from './thresholds/validation-trials';

interface Known extends Routing {
  id: string;
  contentDigest: string;
  sample: { labelledAt: Date | null } | null;
}

/** All that a person who reviews may know of a pending sample: that someone will look at it. */
const withheld: Routing = { route: 'review', reasons: [] };

export const receiveDocuments = operation(
  'documents.send',
  async (ctx, batch: BatchEnvelope): Promise<ReceivedBatch> => {
    const { entries, errors } = readBatch(batch.documents);

    const known = await findKnown(ctx, entries);
    const fresh = firstOfEach(entries).filter(({ identity }) => !known.has(identity));
    const arrivals = fresh.length > 0 ? await transact(ctx, (tx) => admit(tx, fresh, batch)) : [];
    if (batch.more === false) await endFile(ctx);
    for (const arrival of arrivals) {
      const sample = arrival.sampling?.sampled ? { labelledAt: null } : null;
      known.set(arrival.identity, { ...arrival, sample });
    }

    const overtaken = fresh.filter(({ identity }) => !known.has(identity));
    for (const [identity, stored] of await findKnown(ctx, overtaken)) known.set(identity, stored);

    const taken = entries.filter((entry) => isStored(entry, known));
    const clashes = entries.filter((entry) => !isStored(entry, known)).map(toClash);
    const refused = [...errors, ...clashes];

    const bare = refused.flatMap(({ index }) => readBareEntry(index, batch.documents[index]) ?? []);
    for (const [identity, stored] of await findKnown(ctx, bare)) known.set(identity, stored);
    taken.push(...bare.filter((entry) => isStored(entry, known)));
    taken.sort(byIndex);

    const isBlindTo = await findBlindSpots(ctx);
    const created = new Set(arrivals.map(({ index }) => index));
    const answered = new Set(taken.map(({ index }) => index));
    return {
      documents: taken.flatMap(({ index, identity, document: { id, documentType } }) => {
        const stored = known.get(identity);
        if (!stored) return [];
        const { route, reasons } = isBlindTo(stored) ? withheld : stored;
        return { index, id, documentType, route, reasons, duplicate: !created.has(index) };
      }),
      errors: refused.filter(({ index }) => !answered.has(index)).sort(byIndex),
      warnings: taken.flatMap(({ index, warning }) => (warning ? { index, detail: warning } : [])),
    };
  },
);

function isStored({ identity, contentDigest }: Entry, known: Map<string, Known>): boolean {
  return known.get(identity)?.contentDigest === contentDigest;
}

function toClash({ index, document: { id } }: Entry): ReceivedBatch['errors'][number] {
  const detail = `"${id}" has arrived before with other content. Give this one another id or extractor.`;
  return { index, detail };
}

function byIndex(one: { index: number }, other: { index: number }): number {
  return one.index - other.index;
}

async function admit(
  tx: Transaction,
  entries: Entry[],
  { more }: BatchEnvelope,
): Promise<Arrival[]> {
  const arrivals = await storeArrivals(tx, await planArrivals(tx, entries));
  if (arrivals.length > 0) announceArrivals(tx, arrivals);
  await countSavings(tx, arrivals);
  await countValidationTrials(tx, arrivals, { isOfFile: more !== undefined });
  return arrivals;
}

function firstOfEach(entries: Entry[]): Entry[] {
  const firsts = new Map<string, Entry>();
  for (const entry of entries) if (!firsts.has(entry.identity)) firsts.set(entry.identity, entry);
  return [...firsts.values()];
}

async function findKnown({ db }: Context, entries: Entry[]): Promise<Map<string, Known>> {
  if (entries.length === 0) return new Map();

  const rows = await db.document.findMany({
    where: { key: { in: entries.map(({ document }) => document.id) } },
    select: {
      id: true,
      key: true,
      extractor: true,
      contentDigest: true,
      route: true,
      reasons: true,
      sample: { select: { labelledAt: true } },
    },
  });
  return new Map(
    rows.map((row) => [
      identityOf(row.key, row.extractor),
      { ...row, reasons: reasons.parse(row.reasons) },
    ]),
  );
}
