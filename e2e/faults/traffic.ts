import { setTimeout as sleep } from 'node:timers/promises';
import { Webhook } from 'standardwebhooks';
import { expect } from 'vitest';
import { sha256 } from '@/lib/core/digest';
import { extraction, pixel } from '../fixtures/documents';
import { ok } from '../fixtures/migration';
import { refundEscalation } from '../fixtures/refund-escalation';
import type { TestDesk } from '../support/desk';
import { startReceiver } from '../support/receivers';

const CALLERS = 4;
const announced = [
  'escalation.created',
  'proposal.approved',
  'escalation.resolved',
  'operation.authorized',
];

/**
 * Mixed writes by several callers. Each repeats a request that got no answer, as the SDK does, so in
 * the end every one must have been done exactly once, and be what its answer said.
 */
export async function startTraffic(desk: TestDesk) {
  const agent = await desk.key('agent');
  const connector = await desk.key('connector', { sources: ['ledger'] });
  const executor = await desk.key('executor', { actions: ['ship'] });
  const person = await desk.person(['admin', 'supervisor', 'owner']);
  const receiver = await startReceiver();
  await ok(person.put('/domains/data', { owners: [person.email] }));
  await ok(person.put('/sources/ledger', { domain: 'data' }));
  await ok(person.put('/actions/ship', { requires: [{ source: 'ledger' }] }));
  const { secret } = await ok(
    person.post('/subscriptions', { name: 'All', url: receiver.url, eventTypes: announced }),
  );

  const counts = { acknowledged: 0, repeated: 0 };
  const faults: string[] = [];
  const journeys = [];
  let isOver = false;

  async function send(request, path, body) {
    const headers = { 'idempotency-key': crypto.randomUUID() };
    for (;;) {
      const reply = await request(path, body, headers).catch(() => null);
      if (reply && reply.status < 300) return (counts.acknowledged++, reply.body);
      // Only no answer, nginx's 502 and the desk's own 503 are a fair way to fail.
      if (reply && ![502, 503].includes(reply.status))
        faults.push(`${path}: ${JSON.stringify(reply.body)}`);
      if (reply && reply.status < 500) throw new Error(faults.at(-1));
      counts.repeated += 1;
      await sleep(100);
    }
  }

  async function travel(key: string) {
    const page = Buffer.concat([pixel, Buffer.from(key)]);
    const operation = { case: key, action: 'ship', operationId: key };
    const escalation = await send(agent.post, '/escalations', refundEscalation(key));
    await send(person.post, `/cases/${key}/notes`, { text: `About ${key}` });
    await send(agent.post, '/documents', {
      documents: [1, 2].map((n) => extraction(`${key}-${n}`, 'bill', { case: key })),
    });
    await send(agent.put, `/documents/${key}-1/file`, page);
    await send(person.post, `/proposals/${escalation.proposal.id}/decision`, {
      decision: 'approve',
    });
    const record = await send(connector.post, '/sources/ledger/records', {
      case: key,
      version: 1,
      state: 'clear',
    });
    // An allow whose answer was lost is never given again.
    const { decision, reasons } = await send(executor.post, '/gate/authorize', operation);
    if (decision !== 'allow')
      expect(reasons.map(({ code }) => code)).toContain('already_authorized');
    await send(executor.post, `/gate/operations/${key}/readback`, { outcome: 'confirmed' });
    await send(person.post, `/escalations/${escalation.id}/resolve`, { outcome: 'resolved' });
    return { key, escalation, record, digest: sha256(page) };
  }

  const callers = Promise.all(
    Array.from({ length: CALLERS }, async (_, caller) => {
      for (let n = 0; !isOver; n++) journeys.push(await travel(`order-${caller}-${n}`));
    }),
  );

  async function compare({ key, escalation, record, digest }) {
    const { db } = desk.context();
    const include = {
      escalations: { include: { handoffs: true } },
      proposals: true,
      notes: true,
      messages: true,
      records: true,
      operations: true,
      documents: { include: { fields: true, reviews: true } },
    };
    expect(await db.case.findUnique({ where: { key }, include })).toMatchObject({
      escalations: [{ id: escalation.id, status: 'resolved', handoffs: [{}] }],
      proposals: [{ id: escalation.proposal.id, status: 'approved' }],
      notes: [{ text: `About ${key}` }],
      messages: [{}, {}, {}, {}],
      records: [{ id: record.id, digest: record.digest }],
      operations: [{ status: 'confirmed' }],
      documents: [1, 2].map(() => ({ fields: [{}, {}], reviews: [{}] })),
    });
    expect(sha256(await (await agent.fetch(`/api/v1/documents/${key}-1/file`)).bytes())).toBe(
      digest,
    );
  }

  async function awaitWebhooks() {
    const { db } = desk.context();
    const events = await db.event.findMany({ where: { type: { in: announced } } });
    expect(events).toHaveLength(announced.length * journeys.length);

    const undelivered = async () => {
      // As if the time had passed for which a killed courier keeps its delivery.
      await db.delivery.updateMany({
        where: { status: 'pending', attempts: { gt: 0 } },
        data: { nextAttemptAt: new Date() },
      });
      const seen = new Set(receiver.requests.map(({ body }) => JSON.parse(body).id));
      return events.filter(({ id }) => !seen.has(id)).length;
    };
    await expect.poll(undelivered, { interval: 500, timeout: 120_000 }).toBe(0);
    const { body, headers } = receiver.requests.at(-1);
    new Webhook(secret).verify(body, headers);
  }

  return {
    /** Resolves once so many more writes have been acknowledged. */
    async progress(writes: number) {
      const goal = counts.acknowledged + writes;
      while (counts.acknowledged < goal) await Promise.race([sleep(5), callers]);
    },

    async finishAndCompare() {
      isOver = true;
      await callers;
      expect(faults).toEqual([]);
      for (const journey of journeys) await compare(journey);
      expect(await desk.context().db.case.count()).toBe(journeys.length);
      expect((await desk.cli(['verify'])).stdout).toContain('The log verifies');
      await awaitWebhooks();
      receiver.close();
      return {
        ...counts,
        webhooks: announced.length * journeys.length,
        received: receiver.requests.length,
      };
    },
  };
}
