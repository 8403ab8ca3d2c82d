import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, it } from 'vitest';
import { setUpDesk } from '../support/vitest';

const desk = setUpDesk();
const usd = (amount) => ({ amount, currency: 'USD' });
let agent, admin, ines, maya, tom, owner;

beforeAll(async () => {
  agent = await desk.key('agent');
  admin = await desk.person('admin');
  owner = await desk.person('owner', { name: 'Priya' });
  ines = await desk.person('supervisor', { name: 'Ines' });
  maya = await desk.person('supervisor', { name: 'Maya' });
  tom = await desk.person('supervisor', { name: 'Tom' });
  await setCaps(ines, [usd('500.00')]);
  await requireTwoAbove([usd('1000.00')]);
  await admin.put('/actions/refund', { irreversible: false, requires: [] });
});

const setCaps = ({ id }, caps) => admin.put(`/approval-rules/caps/${id}`, { caps });
const requireTwoAbove = (above) => admin.put('/approval-rules/second-approver', { above });

async function propose(params, caseKey = randomUUID()) {
  const proposal = { action: 'refund', operationId: randomUUID(), params };
  const sent = { case: caseKey, trigger: 'policy_exception', proposal };
  const { id: escalationId, proposal: created } = (await agent.post('/escalations', sent)).body;
  const path = `/proposals/${created.id}`;
  const decide = (person, body) => person.post(`${path}/decision`, body);
  return {
    ...{ id: created.id, path, sent, escalationId },
    read: async () => (await agent.get(path)).body,
    approve: (person) => decide(person, { decision: 'approve' }),
    edit: (person, params, reason?) => decide(person, { decision: 'edit', params, reason }),
    reject: (person) => decide(person, { decision: 'reject' }),
    withdraw: (body?) => agent.post(`${path}/withdraw`, body),
    async objections() {
      const { reasons } = (await agent.post('/gate/check', { case: caseKey, ...proposal })).body;
      return reasons.map(({ code }) => code);
    },
  };
}

describe('a cap', () => {
  it('refuses what is above it, names who may, and changes nothing', async () => {
    const refund = await propose(usd('740.00'));
    const refusal = await refund.approve(ines);

    expect(refusal).toMatchObject({ status: 403, body: { code: 'above_cap' } });
    expect(refusal.body.detail).toContain('cap of $500.00. Transfer it to Maya or Tom');
    expect((await agent.get(`/escalations/${refund.escalationId}`)).body).toMatchObject({
      status: 'open',
      proposals: [{ status: 'pending', version: 1, approvals: [] }],
    });
    expect((await refund.reject(ines)).body.status).toBe('rejected');
  });

  it('allows an edit down to it, and no edit round it', async () => {
    const refund = await propose(usd(740));
    for (const params of [
      usd('500.01'),
      usd(-740),
      { amount: 5 },
      { amount: 5, currency: 'EUR' },
      {},
    ]) {
      expect((await refund.edit(ines, params)).body.code).toBe('above_cap');
    }
    expect((await refund.edit(ines, usd(500))).body).toMatchObject({
      status: 'approved',
      params: usd(500),
    });
  });

  it.each([
    [[usd('-1')], '/caps/0/amount'],
    [[usd(500)], '/caps/0/amount'],
    [[usd('1'), { amount: '2', currency: 'usd' }], '/caps/1/currency'],
  ])('cannot be set to %j', async (caps, pointer) => {
    expect((await setCaps(ines, caps)).body.errors).toMatchObject([{ pointer }]);
  });
});

describe('a second approver', () => {
  it('is another supervisor, who finds it and leaves the conversation with its holder', async () => {
    const refund = await propose(usd('1200.00'));
    const waiting = agent.get(`${refund.path}?wait=60`);
    const listedFor = async (person) =>
      (await person.get('/escalations?approval=second')).body.items.map(({ id }) => id);

    expect((await refund.approve(maya)).body).toMatchObject({
      status: 'pending',
      awaitsSecondApproval: true,
      decidedBy: null,
    });
    expect((await refund.approve(maya)).status).toBe(409);
    expect((await refund.approve(ines)).body.code).toBe('above_cap');
    expect(await refund.objections()).toEqual(['second_approval_pending']);
    expect([await listedFor(tom), await listedFor(maya)]).toEqual([[refund.escalationId], []]);

    await refund.approve(tom);
    expect((await waiting).body).toMatchObject({
      status: 'approved',
      approvals: [{ by: { name: 'Maya' } }, { by: { name: 'Tom' } }],
    });
    expect((await tom.get(`/escalations/${refund.escalationId}`)).body.holder.name).toBe('Maya');
    expect(await refund.objections()).toEqual([]);
    expect(await listedFor(tom)).toEqual([]);
  });

  it('starts again after an edit, which the agent’s retry does not undo', async () => {
    const refund = await propose(usd('1200.00'));
    await refund.approve(maya);
    expect((await refund.edit(tom, usd('1500.00'), 'With the bags.')).body).toMatchObject({
      status: 'pending',
      approvals: [{ by: { name: 'Tom' } }],
    });
    expect((await agent.post('/escalations', refund.sent)).body.proposal.id).toBe(refund.id);

    const late = await maya.post(`${refund.path}/decision`, { decision: 'approve', version: 2 });
    expect(late.body).toMatchObject({ code: 'stale_version', current: { params: usd('1500.00') } });
    expect((await refund.approve(maya)).body).toMatchObject({
      status: 'approved',
      params: usd('1500.00'),
      reason: 'With the bags.',
    });
  });

  it.each([
    ['disabled', ({ id }) => admin.patch(`/people/${id}`, { disabled: true })],
    ['made an auditor', ({ id }) => admin.patch(`/people/${id}`, { roles: ['auditor'] })],
    ['capped', (person) => setCaps(person, [usd('0')])],
  ])('does not complete the approval of someone since %s', async (_, change) => {
    const first = await desk.person('supervisor');
    const refund = await propose(usd('1200.00'));
    await refund.approve(first);
    await first.post(`/escalations/${refund.escalationId}/release`);
    await change(first);

    expect((await refund.read()).approvals).toMatchObject([{ lapsed: true }]);
    expect((await refund.approve(tom)).body.status).toBe('pending');
    expect((await refund.approve(maya)).body.status).toBe('approved');
  });

  it('may reject, and is not needed once the rule is lifted', async () => {
    const [vetoed, freed] = [await propose(usd('1200.00')), await propose(usd('1200.00'))];
    await vetoed.approve(maya);
    await freed.approve(maya);
    await vetoed.reject(ines);
    expect(await vetoed.objections()).toEqual(['proposal_rejected']);

    await requireTwoAbove([]);
    expect((await freed.approve(maya)).body.status).toBe('approved');
    await requireTwoAbove([usd('1000.00')]);
  });
});

it('tells of earlier approvals on the case, and passes every value through', async () => {
  const params = { ...usd('5.00'), id: '007', n: 0, no: false, nil: null, to: [{ a: '' }, []] };
  const first = await propose(params, 'twice');
  await first.edit(maya, { ...params, n: 1.5 });
  const second = await propose(params, 'twice');

  expect((await first.read()).params).toStrictEqual({ ...params, n: 1.5 });
  expect((await maya.get(`${second.path}/checks`)).body).toMatchObject({
    approvedBefore: 1,
    latestApproved: [{ id: first.id }],
  });
});

it('warns that the gate denies an operation that was rejected before, whatever is approved', async () => {
  const first = await propose(usd('90.00'));
  await first.reject(maya);
  const proposal = { ...first.sent.proposal, params: usd('45.00') };
  const again = (await agent.post('/escalations', { ...first.sent, proposal })).body.proposal;
  const other = await propose(usd('45.00'), first.sent.case);

  expect((await maya.get(`/proposals/${again.id}/checks`)).body.rejectedBefore).toBe(true);
  expect((await maya.get(`${other.path}/checks`)).body.rejectedBefore).toBe(false);
});

it('lets the agent withdraw a proposal, twice, but not once it is decided', async () => {
  const refund = await propose(usd('1200.00'));
  await refund.approve(maya);
  const waiting = agent.get(`${refund.path}?wait=60`);

  const { body } = await refund.withdraw({ reason: 'She took a voucher.' });
  expect(await refund.withdraw()).toMatchObject({ status: 200, body });
  expect((await waiting).body).toMatchObject({ status: 'withdrawn', reason: body.reason });
  expect((await refund.approve(tom)).body.detail).toContain('already withdrawn');
  expect(await refund.objections()).toEqual(['second_approval_pending']);
  const { items } = (await agent.get(`/events?subject=${refund.id}`)).body;
  expect(items.map(({ summary }) => summary)).toEqual([
    `${agent.name} proposed refund`,
    'Maya gave the first of two approvals to refund',
    `${agent.name} withdrew refund`,
  ]);

  const decided = await propose(usd('5.00'));
  await decided.approve(maya);
  expect(await decided.withdraw()).toMatchObject({
    status: 409,
    body: { current: { status: 'approved' } },
  });
});

it('keeps the gate shut on one of two approvals, after the escalation has ended too', async () => {
  const refund = await propose(usd('1200.00'));
  await refund.approve(maya);
  await maya.post(`/escalations/${refund.escalationId}/resolve`, { outcome: 'resolved' });
  expect(await refund.objections()).toEqual(['second_approval_pending']);
});

it('does not ask again for an operation that was approved', async () => {
  const refund = await propose(usd('740.00'));
  await refund.edit(maya, usd('500.00'));
  expect((await agent.post('/escalations', refund.sent)).body.proposal.id).toBe(refund.id);
});

describe('policy gaps', () => {
  const escalate = async (body) => (await agent.post('/escalations', body)).body.id;
  const found = async (query) =>
    (await owner.get(`/policy-gaps?${query}`)).body.items.map((gap) => gap.case);
  let cello, harp;

  beforeAll(async () => {
    const gap = { trigger: 'policy_gap', tags: ['instruments'] };
    cello = await escalate({ ...gap, case: 'cello', summary: 'A seat for a cello at 50%?' });
    await escalate({ case: 'cello', trigger: 'customer_request', summary: 'Secret anger.' });
    await maya.post('/cases/cello/notes', { text: 'Secret note.' });
    const ending = { outcome: 'handed_back', note: 'Secret instruction.', answer: 'By a window.' };
    await maya.post(`/escalations/${cello}/resolve`, ending);
    harp = await escalate({ ...gap, case: 'harp' });
  });

  it('show an owner the question and its answer, and nothing else of the escalation', async () => {
    const { body } = await owner.get('/policy-gaps');
    expect(body.items).toMatchObject([
      { id: harp, status: 'waiting', answer: null, answeredBy: null },
      {
        id: cello,
        questions: [{ summary: 'A seat for a cello at 50%?' }],
        answer: 'By a window.',
        answeredBy: { name: 'Maya' },
      },
    ]);
    expect(JSON.stringify(body)).not.toContain('Secret');
    expect(await found('q=secret')).toEqual([]);
    expect(await found('q=WINDOW&tag=instruments')).toEqual(['cello']);
    expect(await found('q=%25')).toEqual(['cello']);
  });

  it('are covered together or not at all, and uncovered', async () => {
    const cover = (ids) => owner.post('/policy-gaps/cover', { ids, reference: 'Bags 7' });
    const { escalationId: noGap } = await propose({});
    expect((await cover([cello, noGap])).status).toBe(404);
    expect(await found('covered=true')).toEqual([]);

    await cover([cello, harp]);
    await owner.post('/policy-gaps/uncover', { ids: [harp] });
    expect((await owner.get('/policy-gaps?covered=true')).body.items).toMatchObject([
      { id: cello, coverage: { reference: 'Bags 7', by: { name: 'Priya' } } },
    ]);
    expect((await owner.get('/policy-gaps/counts')).body).toEqual({
      covered: 1,
      uncovered: 1,
      tags: [{ tag: 'instruments', uncovered: 1 }],
    });
  });
});
