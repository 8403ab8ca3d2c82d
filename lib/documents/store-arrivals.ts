import { newId } from '@/lib/core/ids';
import { calibrateArrivals } from './calibration/refit';
import { ruleOf } from './document-types/rule-of';
import type { Transaction } from '@/lib/events/transact';
import { withIds } from './labels/label-sql';
import { tally } from './labels/retally';
import type { Arrival } from './plan-arrivals';
import { rollUpArrivals } from './roll-up-arrivals';
import { rankByRisk } from './route-document';
import { giveTurnsIfCaughtUp } from './turns';
import { scoreAgainstTruth, segmentOf } from './values';

// Each table gets one statement, its rows as one JSON parameter: ten times as fast as createMany.
// Rows name each member, since a spread would take most of the time that they take to make.

/** Returns those that it stored. Any other was stored by another request a moment ago. */
export async function storeArrivals(tx: Transaction, planned: Arrival[]): Promise<Arrival[]> {
  const arrivals = await insertDocuments(tx, planned);
  if (arrivals.length === 0) return arrivals;

  await insertFields(tx, arrivals);
  await insertSamples(tx, arrivals);
  await rollUpArrivals(tx, arrivals);

  const measured = arrivals.filter(({ sampling }) => sampling === null || sampling.sampled);
  if (measured.length > 0) await tally(tx, withIds(measured.map(({ id }) => id)));
  // Last, so that a validation set calibrates the documents of its own batch.
  await insertReviews(tx, arrivals);
  return arrivals;
}

async function insertDocuments({ db, now }: Transaction, planned: Arrival[]): Promise<Arrival[]> {
  const rows = planned.map(
    ({ id, caseId, contentDigest, repeatDigest, route, reasons, document, sampling }) => ({
      id,
      caseId,
      contentDigest,
      repeatDigest,
      route,
      reasons,
      key: document.id,
      extractor: document.extractor ?? '',
      documentType: document.documentType,
      flags: document.flags ?? [],
      origin: document.origin,
      sourceText: document.sourceText,
      dueAt: document.dueAt,
      status: route === 'review' ? 'in_review' : route,
      drawU: sampling?.u,
      drawOrder: sampling?.order,
      drawSecond: sampling?.second,
      acceptedRate: sampling?.acceptedRate,
      reviewRate: sampling?.reviewRate,
    }),
  );
  // Numbered in the batch's order, which tells a repeat from its original. Inserted by key, so that
  // batches with ids in common cannot each wait for the other.
  const inserted = await db.$queryRaw<{ id: string }[]>`
    WITH numbered AS MATERIALIZED (
      SELECT *, nextval('"Document_serial_seq"') AS place
      FROM json_populate_recordset(NULL::"Document", ${JSON.stringify(rows)}::json))
    INSERT INTO "Document" (id, key, extractor, "documentType", "caseId", "contentDigest", flags,
      route, reasons, status, "drawU", "drawOrder", "drawSecond", "acceptedRate", "reviewRate",
      "repeatDigest", origin, "sourceText", "dueAt", serial, "receivedAt")
    SELECT id, key, extractor, "documentType", "caseId", "contentDigest", flags,
      route, reasons, status, "drawU", "drawOrder", "drawSecond", "acceptedRate", "reviewRate",
      "repeatDigest", origin, "sourceText", "dueAt", place, ${now}
    FROM numbered
    ORDER BY key, place
    ON CONFLICT (key, extractor) DO NOTHING
    RETURNING id`;

  const ids = new Set(inserted.map(({ id }) => id));
  return planned.filter(({ id }) => ids.has(id));
}

async function insertFields({ db }: Transaction, arrivals: Arrival[]): Promise<void> {
  const rows = arrivals.flatMap(({ id, document, route, standard }) =>
    document.fields.map((field, position) => {
      const { name, value = null, confidence, truth, box, span } = field;
      const segment = segmentOf(name);
      return {
        name,
        value,
        confidence,
        truth,
        box,
        documentId: id,
        position,
        segment,
        textStart: span?.start,
        textEnd: span?.end,
        thresholdId: route === 'validation' ? undefined : standard.thresholds.get(segment)?.id,
        score:
          truth === undefined
            ? undefined
            : scoreAgainstTruth(value, truth, ruleOf(standard.rules, segment)),
      };
    }),
  );
  await db.$executeRaw`
    INSERT INTO "Field" ("documentId", position, name, segment, value, confidence, truth, box,
      "textStart", "textEnd", "thresholdId", score)
    SELECT "documentId", position, name, segment, value, confidence, truth, box,
      "textStart", "textEnd", "thresholdId", score
    FROM json_populate_recordset(NULL::"Field", ${JSON.stringify(rows)}::json)`;
}

async function insertSamples(tx: Transaction, arrivals: Arrival[]): Promise<void> {
  const rows = arrivals.flatMap(({ id, document, sampling }) => {
    if (!sampling?.sampled) return [];
    const { documentType, extractor = '' } = document;
    const { rate, order: drawOrder } = sampling;
    return { documentId: id, documentType, extractor, rate, drawOrder };
  });
  if (rows.length === 0) return;

  // Its last open sample may have aged out since the timer looked.
  await giveTurnsIfCaughtUp(tx, [...new Set(rows.map((row) => row.documentType))]);
  await tx.db.$executeRaw`
    INSERT INTO "Sample" ("documentId", "documentType", extractor, rate, "drawOrder", "receivedAt")
    SELECT "documentId", "documentType", extractor, rate, "drawOrder", ${tx.now}
    FROM json_populate_recordset(NULL::"Sample", ${JSON.stringify(rows)}::json)`;
}

/** A sample that is routed to review is in both queues, as one review. */
async function insertReviews(tx: Transaction, arrivals: Arrival[]): Promise<void> {
  const { db, now } = tx;
  const queued = arrivals.filter(({ route, sampling }) => route === 'review' || sampling?.sampled);
  const calibrationsOf = await calibrateArrivals(
    tx,
    queued.map(({ document }) => document),
  );
  const rows = queued.map(({ id, document, route, reasons, sampling }) => {
    const { riskGroup, ...rank } = rankByRisk(document, now, reasons, calibrationsOf(document));
    return {
      ...rank,
      id: newId('rev'),
      documentId: id,
      documentKey: document.id,
      documentType: document.documentType,
      dueAt: document.dueAt,
      riskGroup: route === 'review' ? riskGroup : null,
      sampleOrder: sampling?.sampled ? sampling.order : null,
    };
  });
  await db.$executeRaw`
    INSERT INTO "Review" (id, "documentId", "documentKey", "documentType", "riskGroup", "rankAt",
      "lowestConfidence", "sampleOrder", "dueAt", "createdAt")
    SELECT id, "documentId", "documentKey", "documentType", "riskGroup", "rankAt",
      "lowestConfidence", "sampleOrder", "dueAt", ${now}
    FROM json_populate_recordset(NULL::"Review", ${JSON.stringify(rows)}::json)`;
}
