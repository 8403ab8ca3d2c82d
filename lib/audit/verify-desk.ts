import { type JsonObject, storedJson } from '@/lib/core/json';
import type { Queries } from '@/lib/db/client';
import type { EventContent } from '@/lib/events/append-events';
import { GENESIS_HASH } from '@/lib/events/chain';
import { headSequence } from '@/lib/events/log-watcher';
import { digestOfIds, readPayload } from '@/lib/events/payload';
import { verifyReceipt } from '@/lib/records/verify-receipt';
import {
  broken,
  ChainCheck,
  checkReceipt,
  isIntact,
  type Known,
  type Verified,
} from './chain-check';
import { readEntries } from './read-entries';
import type { LogEntry } from './schema';

/** The chain, its texts, the gate's saved inputs and the receipts, while the desk runs. It needs no secret. */
export async function verifyDesk(db: Queries, known: Known): Promise<Verified> {
  const head = (await db.eventHead.findFirst()) ?? { sequence: 0n, hash: GENESIS_HASH };
  const publicKeys =
    known.publicKeys ?? (await db.receiptKey.findMany()).map(({ publicKey }) => publicKey);
  const chain = new ChainCheck({ ...known, publicKeys });
  for await (const page of readEntries(db, head.sequence)) {
    for (const entry of page) chain.add(entry);
    await checkGateInputs(db, page);
  }

  const verified = chain.finish();
  const newest = await db.event.findFirst({
    orderBy: { sequence: 'desc' },
    select: { sequence: true },
  });
  if (verified.head.hash !== head.hash)
    throw broken(`it should end with event ${head.sequence}, which is missing or was replaced`);
  if (newest && newest.sequence > (await headSequence(db)))
    throw broken(`event ${newest.sequence} was added past its head`);

  await checkErasures(db);
  await checkSignedRecords(db, publicKeys);
  return verified;
}

async function checkGateInputs(db: Queries, page: LogEntry[]): Promise<void> {
  const decided = page.filter(({ type }) => type === 'gate.decided');
  if (decided.length === 0) return;

  const decisions = await db.gateDecision.findMany({
    where: { id: { in: decided.map(({ subjectId }) => subjectId) } },
    select: { id: true, payload: true },
  });
  for (const { sequence, subjectId, payload } of decided) {
    const digest = readPayload<EventContent>(payload)?.data.inputsDigest;
    const inputs = decisions.find(({ id }) => id === subjectId)?.payload;
    if (inputs && isIntact(inputs) && (digest ?? inputs.digest) === inputs.digest) continue;
    throw broken(`the gate’s saved inputs for event ${sequence} were edited or removed`);
  }
}

/** The texts that are gone must be the very ones that an erasure in the chain names. */
async function checkErasures(db: Queries): Promise<void> {
  const [unaccounted] = await db.$queryRaw<{ sequence: bigint | null }[]>`
    SELECT (SELECT min(sequence) FROM "Event" WHERE "payloadId" = ANY(gone.ids)) AS sequence
    FROM (
      SELECT "erasureId", ${digestOfIds} AS digest, array_agg(id) AS ids
      FROM "Payload" WHERE text IS NULL GROUP BY 1) AS gone
    WHERE digest IS DISTINCT FROM (
      SELECT p.text::json #>> '{data,textsDigest}' FROM "Event" e JOIN "Payload" p ON p.id = e."payloadId"
      WHERE e."subjectId" = gone."erasureId" AND e.type = 'data.erased' LIMIT 1)
    LIMIT 1`;
  if (!unaccounted) return;
  const from = unaccounted.sequence ? `, at or after event ${unaccounted.sequence}` : '';
  throw broken(`text was removed without an erasure${from}`);
}

/** The gate relies on a receipt's row, so that must say what the signature does. */
async function checkSignedRecords(db: Queries, publicKeys: string[]): Promise<void> {
  for (let after = ''; ;) {
    const receipts = await db.receipt.findMany({
      where: { id: { gt: after } },
      include: { payload: true, record: true },
      orderBy: { id: 'asc' },
      take: 20,
    });
    if (receipts.length === 0) return;

    for (const { id, record, ...receipt } of receipts) {
      const content = { state: record.state, content: storedJson<JsonObject>(record.content) };
      const file = { ...receipt, record: receipt.payload.text === null ? undefined : content };
      checkReceipt(id, () => verifyReceipt(file, publicKeys));

      const signed = storedJson<JsonObject>(receipt.message);
      const stored = {
        id,
        recordId: record.id,
        signerId: receipt.signerId,
        caseId: record.caseId,
        version: Number(record.version),
        digest: record.digest,
      };
      if (Object.entries(stored).some(([name, value]) => signed[name] !== value))
        throw broken(`receipt ${id} is attached to another record or signer than it signs`);
      after = id;
    }
  }
}
