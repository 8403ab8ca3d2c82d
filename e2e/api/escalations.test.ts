import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, it } from 'vitest';
import { refundEscalation } from '../fixtures/refund-escalation';
import { setUpDesk } from '../support/vitest';

const desk = setUpDesk();
let agent, maya, tom;

beforeAll(async () => {
  agent = await desk.key('agent');
  maya = await desk.person('supervisor', { name: 'Maya' });
  tom = await desk.person('supervisor', { name: 'Tom' });
});

async function escalate(changes = {}) {
  return (await agent.post('/escalations', { ...refundEscalation(randomUUID()), ...changes })).body;
}

describe('working an escalation', () => {
  it('carries the decision and the outcome back to the waiting agent', async () => {
    const { id, proposal } = await escalate();
    const decision = agent.get(`/proposals/${proposal.id}?wait=60`);
    const outcome = agent.get(`/escalations/${id}?wait=60`);

    await maya.post(`/escalations/${id}/claim`);
    await maya.post(`/proposals/${proposal.id}/decision`, { decision: 'approve', version: 1 });
    expect((await decision).body).toMatchObject({
      status: 'approved',
      edited: false,
      params: refundEscalation('').proposal.params,
      decidedBy: { name: 'Maya' },
    });

    await maya.post(`/escalations/${id}/resolve`, { outcome: 'handed_back', note: 'Tell her.' });
    expect((await outcome).body).toMatchObject({ status: 'handed_back', note: 'Tell her.' });
  });

  it('answers a wait that runs out with how things stand', async () => {
    const { id } = await escalate();
    expect(await agent.get(`/escalations/${id}?wait=0.2`)).toMatchObject({
      status: 200,
      body: { status: 'open', outcome: null },
    });
  });

  it('lets only the holder act, names them, and frees it on release', async () => {
    const { id, proposal } = await escalate();
    await maya.post(`/escalations/${id}/claim`);
    expect((await maya.post(`/escalations/${id}/claim`)).status).toBe(200);

    for (const refused of [
      await tom.post(`/escalations/${id}/claim`),
      await tom.post(`/escalations/${id}/release`),
      await tom.post(`/escalations/${id}/resolve`, { outcome: 'resolved' }),
      await tom.post(`/proposals/${proposal.id}/decision`, { decision: 'approve' }),
    ]) {
      expect(refused.body).toMatchObject({ status: 409, holder: { name: 'Maya' } });
    }

    await maya.post(`/escalations/${id}/release`);
    expect((await tom.post(`/escalations/${id}/claim`)).body.holder.name).toBe('Tom');
  });

  it.each([{ disabled: true }, { roles: ['auditor'] }])(
    'returns to the queue when its holder becomes %j',
    async (change) => {
      const { id } = await escalate();
      const [leaver, admin] = [await desk.person('supervisor'), await desk.person('admin')];
      await leaver.post(`/escalations/${id}/claim`);

      await admin.patch(`/people/${leaver.id}`, { name: 'Renamed' });
      expect((await tom.post(`/escalations/${id}/claim`)).status).toBe(409);
      await admin.patch(`/people/${leaver.id}`, change);
      expect((await tom.post(`/escalations/${id}/claim`)).status).toBe(200);
    },
  );

  it('refuses to finish a version that was not seen', async () => {
    const { id, case: key } = await escalate();
    const { version } = (await maya.post(`/escalations/${id}/claim`)).body;
    await agent.post('/escalations', { case: key, trigger: 'customer_request', summary: 'Now!' });

    const stale = await maya.post(`/escalations/${id}/resolve`, { outcome: 'resolved', version });
    expect(stale.body).toMatchObject({ code: 'stale_version', current: { summary: 'Now!' } });
    expect((await agent.get(`/escalations/${id}`)).body.status).toBe('claimed');
  });

  it('tells an agent that waits on a proposal which was left undecided', async () => {
    const { id, proposal } = await escalate();
    const decision = agent.get(`/proposals/${proposal.id}?wait=60`);
    await maya.post(`/escalations/${id}/resolve`, { outcome: 'resolved' });

    expect((await decision).body.status).toBe('expired');
    const late = await maya.post(`/proposals/${proposal.id}/decision`, { decision: 'approve' });
    expect(late.status).toBe(409);
  });
});

describe('deciding a proposal', () => {
  it('gives the agent exactly the edited values, and keeps the proposed ones', async () => {
    const { proposal } = await escalate();
    const params = { orderId: '4471', amount: '500.10', currency: 'USD', items: 1, notify: false };
    await maya.post(`/proposals/${proposal.id}/decision`, { decision: 'edit', params });

    const { body } = await agent.get(`/proposals/${proposal.id}`);
    expect(JSON.stringify(body.params)).toBe(JSON.stringify(params));
    expect(body).toMatchObject({
      status: 'approved',
      edited: true,
      proposedParams: { amount: '740.00' },
    });
  });

  it('is final', async () => {
    const { proposal } = await escalate();
    const path = `/proposals/${proposal.id}/decision`;
    await maya.post(path, { decision: 'reject', reason: 'Used goods.' });

    expect((await maya.post(path, { decision: 'approve' })).status).toBe(409);
    expect((await agent.get(`/proposals/${proposal.id}`)).body).toMatchObject({
      status: 'rejected',
      reason: 'Used goods.',
    });
  });

  it.each([
    ['an edit without parameters', { decision: 'edit' }, 422],
    ['an approval of other parameters', { decision: 'approve', params: { amount: '1.00' } }, 422],
    ['money edited into a float', { decision: 'edit', params: { amount: 500.1 } }, 422],
    ['a version that was not seen', { decision: 'approve', version: 7 }, 409],
  ])('refuses %s, and changes nothing', async (_, body, status) => {
    const { id, proposal } = await escalate();

    expect((await maya.post(`/proposals/${proposal.id}/decision`, body)).status).toBe(status);
    expect((await agent.get(`/escalations/${id}`)).body).toMatchObject({
      status: 'open',
      proposals: [{ status: 'pending' }],
    });
  });
});

describe('the queue', () => {
  it('comes by deadline, in pages that survive the removal of a row', async () => {
    const ids = [];
    for (const trigger of ['policy_gap', 'no_progress', 'customer_request']) {
      ids.push((await escalate({ trigger })).id);
    }

    const seen = [];
    for (let cursor = ''; cursor !== null;) {
      const { body } = await maya.get(`/escalations?status=open&limit=1&cursor=${cursor}`);
      seen.push(body.items[0].id);
      await maya.post(`/escalations/${body.items[0].id}/claim`);
      cursor = body.nextCursor;
    }
    expect(seen.filter((id) => ids.includes(id))).toEqual([ids[2], ids[0], ids[1]]);
    expect((await maya.get('/overview')).body.escalations.unclaimed).toBe(0);
  });
});
