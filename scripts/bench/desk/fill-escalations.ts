import { ok } from '@/e2e/fixtures/migration';
import { refundEscalation } from '@/e2e/fixtures/refund-escalation';
import type { Cast } from './cast';

const ORIGINALS = 100;

/** For each table, the rows of the originals, and the columns that must differ in copy `n`. */
const copied: Record<string, string[]> = {
  Case: ['id'],
  Escalation: ['id', 'caseId', 'activeCaseId'],
  Handoff: ['id', 'escalationId'],
  Proposal: ['id', 'caseId', 'escalationId'],
  Hold: ['id', 'caseId', 'openBlocker'],
  Fact: ['id', 'caseId'],
  Message: ['id', 'caseId'],
  Attempt: ['id', 'caseId'],
  Payload: ['id', 'caseId'],
  Event: ['id', 'caseId', 'subjectId', 'payloadId'],
  SearchText: ['caseId'],
};

/** Copy `n` of the first original. */
export const orderOf = (n: number): string => `order-${100_000 + n}x0`;

/**
 * A hundred go through the API: 30 stay open, 10 are policy gaps, and 5 have a hold. SQL copies those,
 * each with its own order number and with its events, whose hashes are then wrong. It must be the
 * desk's first work.
 */
export async function fillEscalations({ desk, agent, person }: Cast, size: number): Promise<void> {
  await ok(person.put('/routing-rules', { items: [{ deadlineMinutes: 20_000 }] }));
  await ok(person.put('/domains/orders', { owners: [person.email] }));
  for (let n = 0; n < ORIGINALS; n++) {
    const handoff = refundEscalation(`order-100000x${n}`);
    const gap = n % 10 === 9 && { trigger: 'policy_gap', tags: [`topic-${n % 3}`] };
    const { id } = await ok(agent.post<{ id: string }>('/escalations', { ...handoff, ...gap }));
    if (n % 20 === 0)
      await ok(
        person.post('/holds', { case: handoff.case, domain: 'orders', reason: 'A benchmark.' }),
      );
    if (n % 10 >= 3) await ok(person.post(`/escalations/${id}/resolve`, { outcome: 'resolved' }));
  }
  await ok(person.get('/escalations?q=order'));

  const { db } = desk.context();
  const head = Number((await db.eventHead.findFirstOrThrow()).sequence);
  const copies = size / ORIGINALS - 1;
  for (const [table, ids] of Object.entries(copied)) {
    const changes = [
      ...ids.map((id) => `'${id}', original."${id}" || '-' || n`),
      ...(table === 'Case' ? ['key'] : table === 'SearchText' ? ['text'] : []).map(
        (name) => `'${name}', regexp_replace(${name}, '100000(?=x)', (100000 + n)::text, 'gi')`,
      ),
      ...(table === 'Event' ? [`'sequence', sequence + n * ${head}`] : []),
    ];
    await db.$executeRawUnsafe(`
      INSERT INTO "${table}" SELECT copy.*
      FROM generate_series(1, ${copies}) AS n, "${table}" AS original,
        jsonb_populate_record(original, jsonb_build_object(${changes.join(', ')})) AS copy
      ${ids.includes('caseId') ? 'WHERE original."caseId" IS NOT NULL' : ''} ORDER BY n`);
  }
  const data = { sequence: head * (copies + 1) };
  await db.$transaction([
    db.searchProgress.updateMany({ data }),
    db.eventHead.updateMany({ data }),
  ]);
}
