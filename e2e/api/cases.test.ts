import { beforeAll, describe, expect, it } from 'vitest';
import { refundEscalation } from '../fixtures/refund-escalation';
import { setUpDesk } from '../support/vitest';

const desk = setUpDesk();
let agent, maya;

beforeAll(async () => {
  agent = await desk.key('agent');
  maya = await desk.person('supervisor', { name: 'Maya Okafor' });
});

const read = async (key) => (await agent.get(`/cases/${key}`)).body;
const context = async (key, query = '') => (await agent.get(`/cases/${key}/context${query}`)).body;
const record = (who, key, fact) => who.post(`/cases/${key}/facts`, { items: [fact] });
const escalate = (key, parts) =>
  agent.post('/escalations', { case: key, trigger: 'no_progress', ...parts });
const fee = (value, more) => ({ name: 'Fee', value, currency: 'USD', ...more });

describe('facts', () => {
  it('keeps a person’s value against the agent, tells the agent, and lets a person accept', async () => {
    await record(agent, 'fee', fee('50.00'));
    await record(maya, 'fee', fee('50.01', { version: 1 }));

    expect((await record(agent, 'fee', fee('50.00'))).body).toEqual({
      added: 0,
      warnings: [{ pointer: '/items/0/value', detail: expect.stringContaining('50.01 USD') }],
    });
    const { id, warnings } = (await escalate('fee', { facts: [fee('50.00')] })).body;
    expect(warnings).toMatchObject([{ pointer: '/facts' }]);
    expect((await agent.get(`/escalations/${id}`)).body.handoffs[0].unread).toEqual([]);
    expect((await read('fee')).facts).toMatchObject([
      {
        value: '50.01',
        version: 3,
        author: { kind: 'person', name: 'Maya Okafor' },
        disputed: { value: '50.00', author: { kind: 'key' } },
        earlier: [{ value: '50.00', version: 1 }],
      },
    ]);
    expect(await context('fee')).toMatch(/## Disputed facts\n\n.*use 50\.01 USD.*50\.00 USD/);

    const stale = await record(maya, 'fee', fee('50.02', { version: 2 }));
    expect(stale).toMatchObject({ status: 409, body: { code: 'stale_version', version: 3 } });
    await record(maya, 'fee', fee('50.00', { version: 3 }));
    expect((await read('fee')).facts).toMatchObject([
      { value: '50.00', disputed: null, earlier: [{ applied: false }, { value: '50.01' }, {}] },
    ]);
    const { items } = (await maya.get('/activity?case=fee')).body;
    expect(items.map(({ summary }) => summary)).toContain(
      'Maya Okafor corrected “Fee” from 50.00 USD to 50.01 USD',
    );
  });

  it('keeps a person’s value against another spelling of its name', async () => {
    await record(maya, 'spelling', fee('704.00', { name: 'Seat fee' }));
    await record(agent, 'spelling', fee('740.00', { name: 'seat_fee' }));
    expect((await read('spelling')).facts).toMatchObject([
      { name: 'Seat fee', value: '704.00', disputed: { value: '740.00' } },
    ]);
  });

  it('keeps the value that was seen later, whichever arrives last', async () => {
    await record(agent, 'late', fee('2.00', { observedAt: '2026-03-02' }));
    const older = () => record(agent, 'late', fee('1.00', { observedAt: '2026-03-01' }));
    expect((await older()).body).toMatchObject({ added: 0, warnings: [{}] });
    await older();
    expect((await read('late')).facts).toMatchObject([
      { value: '2.00', disputed: null, earlier: [{ value: '1.00' }] },
    ]);
  });

  it('lets one of two simultaneous corrections win', async () => {
    await record(agent, 'race', fee('1'));
    const replies = await Promise.all(
      ['2', '3'].map((value) => record(maya, 'race', fee(value, { version: 1 }))),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  it('pins only from a message of that case, and keeps an agent’s own members', async () => {
    await escalate('pin', { transcript: [{ role: 'user', content: 'It was $9.99' }] });
    const [{ id: messageId }] = (await read('pin')).messages;
    await record(maya, 'pin', fee('9.99', { messageId }));
    expect((await read('pin')).facts[0]).toMatchObject({ messageId });

    const elsewhere = await record(maya, 'other', fee('9.99', { messageId }));
    expect(elsewhere.body.errors).toMatchObject([{ pointer: '/items/0/messageId' }]);
    const own = { messageId: 'm-1', version: 'v2' };
    await record(agent, 'other', fee('9.99', own));
    expect((await read('other')).facts).toMatchObject([{ messageId: null, extra: own }]);
  });
});

it('gives each issue its own status, with or without facts', async () => {
  await escalate('issues', {
    facts: [fee('1', { issue: 'Bag' }), fee('2', { issue: 'Seat' })],
    issues: [
      { name: 'Name', status: 'resolved' },
      { name: 'Meal', status: 'unheard of' },
    ],
  });
  await maya.post('/cases/issues/issues', { items: [{ name: 'Seat', status: 'resolved' }] });
  expect((await read('issues')).issues).toMatchObject([
    { name: 'Bag', status: 'open', setBy: null },
    { name: 'Seat', status: 'resolved', setBy: { name: 'Maya Okafor' } },
    { name: 'Name', status: 'resolved', setBy: { kind: 'key' } },
  ]);
});

it('chooses none of several customers until the agent names one', async () => {
  const several = [
    { id: 'C-1', name: 'Sam' },
    { id: 'C-2', name: 'Sam' },
  ];
  expect((await escalate('sam', { candidates: several })).body.warnings).toEqual([]);
  await escalate('listed', { customer: several });
  expect(await read('listed')).toMatchObject({ customer: null, candidates: several });

  await escalate('sam', { customer: { name: 'Sam' } });
  expect(await context('sam')).toContain('2 customers match, and none is chosen');
  await escalate('sam', { customer: several[1] });
  await agent.post('/cases/listed/customer', { customer: several[1] });
  for (const key of ['sam', 'listed']) {
    expect(await read(key)).toMatchObject({ customer: several[1], candidates: [] });
  }
});

it('lets a supervisor choose among the matches they saw, by what tells them apart', async () => {
  const candidates = [
    { id: 'C-1', postcode: '78701', tier: 'Gold' },
    { id: 'C-2', postcode: '78701', tier: 'Regular' },
    { id: 'C-3', postcode: '10027', tier: 'Regular' },
  ];
  await escalate('who', { customer: { id: 'C-1', phone: '555' } });
  await escalate('who', { candidates });
  const choice = { candidates, index: 1, identifiers: ['postcode', 'tier'] };
  const choose = async (changes = {}) =>
    (await maya.post('/cases/who/customer/choice', { ...choice, ...changes })).status;

  expect(await choose({ candidates: candidates.slice(1) })).toBe(409);
  expect(await choose({ identifiers: ['postcode'] })).toBe(422);
  expect(await choose({ identifiers: ['id', 'email'] })).toBe(422);
  expect(await choose({ index: 3 })).toBe(422);
  expect([await choose(), await choose()]).toEqual([200, 409]);

  expect((await read('who')).customer).toEqual(candidates[1]);
  expect(await context('who')).not.toContain('none is chosen');
  expect((await maya.get('/events?case=who')).body.items).toContainEqual(
    expect.objectContaining({
      type: 'case.customer_chosen',
      actor: expect.objectContaining({ name: 'Maya Okafor' }),
      data: { customer: candidates[1], identifiers: choice.identifiers },
    }),
  );
});

describe('the context block', () => {
  it('follows the conversation from a claim to a hand-back', async () => {
    const sent = { ...refundEscalation('talk'), trigger: 'customer_request' };
    const { id, proposal } = (await agent.post('/escalations', sent)).body;
    await agent.put('/cases/talk/rules', { items: ['Reply in French'] });
    await maya.post(`/escalations/${id}/claim`);

    const held = await agent.get('/cases/talk/context');
    expect(held.headers.get('content-type')).toBe('text/markdown; charset=utf-8');
    expect(held.body).toMatch(
      /Stay silent[^]*- Reply in French[^]*Open holds[^]*\| 740\.00 USD \|[^]*Pending/,
    );

    await maya.post(`/escalations/${id}/replies`, { text: 'I have refunded the fare.' });
    expect((await maya.post('/cases/talk/notes', { text: 'Between us' })).status).toBe(201);
    const params = { ...sent.proposal.params, amount: '500.10' };
    await maya.post(`/proposals/${proposal.id}/decision`, {
      decision: 'edit',
      params,
      reason: 'Limit',
    });
    await maya.post(`/escalations/${id}/resolve`, { outcome: 'handed_back', note: 'Confirm it.' });

    const after = await context('talk');
    expect(after).toMatch(
      /> Confirm it\.[^]*request for a person was met[^]*refunded the fare[^]*Approved.*"500\.10"/,
    );
    expect(after).not.toMatch(/silent|Between us/);
    expect((await maya.get('/cases/talk/context')).body).toBe(after);
    const owner = await desk.person('owner');
    expect((await owner.get('/cases/talk/context')).body).not.toContain('500.10');
  });

  it('shows a value as contested until it is ruled on', async () => {
    const items = [30, 14].map((value) => ({
      topic: 'window',
      value,
      unit: 'days',
      source: { name: `Page ${value}` },
    }));
    const { claims, conflicts } = (await agent.post('/cases/window/claims', { items })).body;
    expect(await context('window')).toMatch(/## Key findings\n\n- \*\*Contested[^]*## Facts/);

    const stands = [claims.find(({ value }) => value === 30).id];
    await maya.post(`/conflicts/${conflicts[0].id}/ruling`, { stands, reason: 'The newer page.' });
    const ruled = await context('window');
    expect(ruled).toMatch(/Settled.*30 days stands.*The newer page[^]*set aside.*14 days/);
    expect(ruled).not.toContain('Contested');
  });

  it('drops old replies before it drops a decision', async () => {
    const { id, proposal } = (await escalate('tight', { proposal: { action: 'refund' } })).body;
    await maya.post(`/proposals/${proposal.id}/decision`, { decision: 'reject' });
    for (const text of 'abcdefghijkl') await maya.post(`/escalations/${id}/replies`, { text });

    const block = await context('tight', '?budget=1000');
    expect(block).toContain('**Rejected.**');
    expect(block).toMatch(/omitted.*messages to the customer/);
  });

  it('gives 1,000 facts under a budget that holds none', async () => {
    const facts = Array.from({ length: 1000 }, (_, n) => ({ ...fee(`${n}.01`), name: `Fee ${n}` }));
    await escalate('many', { facts, attempts: [{ outcome: 'empty', query: 'Refunds' }] });

    const markdown = await context('many', '?budget=100');
    expect(markdown.match(/\| \d+\.01 USD \|/g)).toHaveLength(1000);
    expect(markdown).toContain('Detail was omitted for the budget of 100 characters: 1 attempt.');
    expect((await agent.get('/cases/many/context?budget=lots')).status).toBe(422);
    expect((await agent.get('/cases/none/context')).status).toBe(404);
  });
});

it('lets the customer turn out to be another candidate than the agent guessed', async () => {
  await escalate('guess', {
    customer: { id: 'C1', city: 'Oslo' },
    candidates: [{ id: 'C1' }, { id: 'C2' }],
  });
  await escalate('guess', { customer: { id: 'C2' } });
  const { customer, candidates } = await read('guess');
  expect([customer, candidates]).toEqual([{ id: 'C2' }, []]);
});

it('lists a case’s documents as a reviewer may see them', async () => {
  const fields = [{ name: 'total', value: '1.00', confidence: 0.99 }];
  await agent.post('/documents', {
    documents: [{ id: 'd-1', documentType: 'bill', case: 'paper', fields }],
  });
  const reviewer = await desk.person('reviewer');
  const { status } = (await reviewer.get('/documents/d-1')).body;
  expect((await reviewer.get('/cases/paper/documents')).body.items).toEqual([
    { id: 'd-1', documentType: 'bill', extractor: null, status, receivedAt: expect.any(String) },
  ]);
});
