import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, it } from 'vitest';
import { refundEscalation } from '../fixtures/refund-escalation';
import { setUpDesk } from '../support/vitest';

const desk = setUpDesk();
let agent;

beforeAll(async () => {
  agent = await desk.key('agent');
});

const readCase = async (key) => (await agent.get(`/cases/${encodeURIComponent(key)}`)).body;

describe('a handoff', () => {
  it('is stored whole on its case', async () => {
    const sent = refundEscalation('orders/44 71?é%');
    const { status, body } = await agent.post('/escalations', sent);

    expect(status).toBe(201);
    expect(body).toMatchObject({
      case: sent.case,
      status: 'open',
      url: `${desk.url}/escalations/${body.id}`,
      warnings: [],
    });
    const stored = await readCase(sent.case);
    expect(stored).toMatchObject({
      customer: sent.customer,
      facts: sent.facts,
      attempts: sent.attempts,
    });
    expect(stored.messages.map(({ raw }) => raw)).toEqual(sent.transcript);
  });

  it.each(['sentiment', 'low_confidence', 'difficult', undefined])(
    'is refused for the trigger %s, naming the four',
    async (trigger) => {
      const { status, body } = await agent.post('/escalations', { case: 'c', trigger });

      expect(status).toBe(422);
      expect(body.errors[0].pointer).toBe('/trigger');
      expect(body.detail).toContain('customer_request, policy_gap, policy_exception, no_progress');
    },
  );

  it('needs only a case and a trigger, and takes null for absent', async () => {
    const request = {
      case: 4471,
      trigger: 'customer_request',
      summary: null,
      proposal: null,
      facts: null,
    };
    expect((await agent.post('/escalations', request)).body).toMatchObject({
      case: '4471',
      warnings: [],
    });
  });

  it('keeps each unreadable part as it came, and reads the rest', async () => {
    const float = { name: 'Fee', value: 50.01, currency: 'USD' };
    const { status, body } = await agent.post('/escalations', {
      case: 'messy',
      trigger: 'customer_request',
      summary: 'a\0b',
      proposal: { params: {} },
      transcript: [{ role: 'user', content: 'half \ud83d a pair\0' }, 42],
      facts: [float, { name: 'Seat', value: '12A' }],
      attempts: 'none',
      sentiment: 'angry',
    });

    expect(status).toBe(201);
    const { unread } = (await agent.get(`/escalations/${body.id}`)).body.handoffs[0];
    expect(unread.map(({ pointer, value }) => [pointer, value])).toEqual([
      ['/summary', 'a\0b'],
      ['/proposal/action', { params: {} }],
      ['/transcript/1', 42],
      ['/facts/0/value', float],
      ['/attempts', 'none'],
      ['/sentiment', 'angry'],
    ]);
    expect(body.warnings).toEqual(unread.map(({ pointer, detail }) => ({ pointer, detail })));
    expect(await readCase('messy')).toMatchObject({
      facts: [{ name: 'Seat' }],
      messages: [{ parts: [{ text: 'half \ud83d a pair\0' }] }],
    });
  });

  it('keeps members that it does not know, and facts that share a name', async () => {
    const charge = { name: 'Charged', value: '740.00', currency: 'USD' };
    const { body } = await agent.post('/escalations', {
      case: 'extras',
      trigger: 'no_progress',
      facts: [charge, charge, { name: 'Weight', value: 3, unit: 'kg' }],
      attempts: [{ outcome: 'partial', id: 7, partialResults: ['one'] }],
      proposal: { action: 'refund', reason: 'Charged twice' },
    });

    expect(await readCase('extras')).toMatchObject({
      facts: [{ name: 'Charged' }, { name: 'Charged (2)' }, { extra: { unit: 'kg' } }],
      attempts: [{ extra: { id: 7, partialResults: ['one'] } }],
    });
    const proposal = await agent.get(`/proposals/${body.proposal.id}`);
    expect(proposal.body).toMatchObject({ reason: null, extra: { reason: 'Charged twice' } });
  });

  it('returns parameters whatever their keys are called', async () => {
    const params = '{"z":1,"__proto__":{"a":1},"toJSON":"x","v":{"$type":"DateTime","value":"no"}}';
    const response = await agent.fetch('/api/v1/escalations', {
      method: 'POST',
      body: `{"case":"keys","trigger":"policy_gap","proposal":{"action":"a","params":${params}}}`,
    });

    const { proposal } = await response.json();
    expect(JSON.stringify((await agent.get(`/proposals/${proposal.id}`)).body.params)).toBe(params);
  });

  it('takes 5,000 messages and refuses 5,001', async () => {
    const send = (length) =>
      agent.post('/escalations', {
        case: `long-${length}`,
        trigger: 'no_progress',
        transcript: Array.from({ length }, (_, index) => ({ role: 'user', content: `${index}` })),
      });

    expect((await send(5000)).status).toBe(201);
    expect((await readCase('long-5000')).messages).toHaveLength(5000);
    expect((await send(5001)).body).toMatchObject({ status: 413, code: 'too_large' });
  });
});

describe('a second handoff on a case', () => {
  it('joins the first, repeats nothing, and keeps each proposal apart', async () => {
    const sent = refundEscalation(randomUUID());
    const first = (await agent.post('/escalations', sent)).body;
    const again = await agent.post('/escalations', sent);
    const more = await agent.post('/escalations', {
      ...sent,
      trigger: 'customer_request',
      transcript: [...sent.transcript, { role: 'user', content: 'A person, please.' }],
      proposal: { action: 'voucher', params: {} },
    });

    expect(again).toMatchObject({ status: 200, body: { id: first.id, proposal: first.proposal } });
    expect(more).toMatchObject({ status: 200, body: { id: first.id } });
    expect((await agent.get(`/escalations/${first.id}`)).body).toMatchObject({
      trigger: 'customer_request',
      proposals: [{ action: 'refund' }, { action: 'voucher' }],
    });
    const { messages, facts, attempts } = await readCase(sent.case);
    expect([messages.length, facts[0].version, attempts.length]).toEqual([5, 1, 2]);
  });

  it('adds to the customer, and never swaps them for another', async () => {
    const send = (customer) =>
      agent.post('/escalations', { case: 'who', trigger: 'no_progress', customer });
    await send({ id: 'C-19', name: 'Anya' });
    await send({ email: 'anya@example.com', name: null });

    expect((await send({ id: 'C-20' })).body.warnings).toMatchObject([{ pointer: '/customer' }]);
    expect((await readCase('who')).customer).toEqual({
      id: 'C-19',
      name: 'Anya',
      email: 'anya@example.com',
    });
  });

  it('starts anew once the first is finished', async () => {
    const request = { case: randomUUID(), trigger: 'no_progress' };
    const { id } = (await agent.post('/escalations', request)).body;
    const supervisor = await desk.person('supervisor');
    await supervisor.post(`/escalations/${id}/resolve`, { outcome: 'handed_back' });

    const second = await agent.post('/escalations', request);
    expect(second.status).toBe(201);
    expect(second.body.id).not.toBe(id);
  });
});

describe('a case', () => {
  it('is created on first mention, and keeps every version of a fact', async () => {
    const fact = { name: 'Charged', currency: 'usd', source: 'billing' };
    for (const value of ['50.00', '50.01', '50.01']) {
      await agent.post('/cases/fresh/facts', { items: [{ ...fact, value }] });
    }
    await agent.post('/cases/fresh/messages', {
      items: Array(2).fill({ role: 'user', content: 'Hi' }),
    });
    await agent.post('/cases/fresh/attempts', { items: [{ outcome: 'ok', query: { id: 1 } }] });

    expect(await readCase('fresh')).toMatchObject({
      facts: [{ value: '50.01', currency: 'USD', version: 2, earlier: [{ value: '50.00' }] }],
      messages: [{ role: 'user' }, { role: 'user' }],
      attempts: [{ query: { id: 1 } }],
    });
    expect((await agent.get('/cases/unheard-of')).status).toBe(404);
  });
});
