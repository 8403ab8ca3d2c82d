import { beforeAll, describe, expect, it } from 'vitest';
import { later, MINUTE } from '@/lib/core/time';
import { createEscalation } from '@/lib/escalations/create-escalation';
import { climbOverdue } from '@/lib/escalations/queue/climb-overdue';
import { refundEscalation } from '../fixtures/refund-escalation';
import { setUpDesk } from '../support/vitest';

const desk = setUpDesk();
let agent, admin, maya, tom;

beforeAll(async () => {
  agent = await desk.key('agent');
  admin = await desk.key('admin');
  maya = await desk.person('supervisor', { name: 'Maya' });
  tom = await desk.person('supervisor', { name: 'Tom' });
});

const read = async (id) => (await maya.get(`/escalations/${id}`)).body;
const route = (...items) => admin.put('/routing-rules', { items });
const events = async (query) => (await maya.get(`/events?${query}`)).body.items;

async function escalate(key, parts = {}, now = new Date()) {
  const handoff = { case: key, trigger: 'no_progress', ...parts };
  return (await createEscalation(desk.context({ actor: agent.actor, now }), handoff)).id;
}

async function casesOf(query, caller = maya) {
  const { body } = await caller.get(`/escalations?${new URLSearchParams(query)}`);
  return body.items.map((item) => item.case);
}

describe('teams and rules', () => {
  const office = [{ days: ['mon', 'tue', 'wed', 'thu', 'fri'], from: '09:00', to: '17:00' }];

  it('routes by the first rule that matches, in the business hours of its team', async () => {
    const team = { name: 'Billing', lead: maya.email, timeZone: 'Europe/Berlin', hours: office };
    const saved = await admin.put('/teams/billing', team);
    expect(saved.body).toMatchObject({ members: [{ id: maya.id }], hours: office, warnings: [] });
    await admin.put('/teams/billing', team);
    await route(
      { minimum: { amount: '740.01', currency: 'USD' }, priority: 'urgent' },
      { minimum: { amount: '500', currency: 'usd' }, team: 'billing', priority: 'high' },
      { trigger: 'policy_exception', priority: 'low' },
    );

    const fridayBeforeSpring = new Date('2099-03-27T16:50+01:00');
    const id = await escalate('routed', refundEscalation('routed'), fridayBeforeSpring);
    expect(await read(id)).toMatchObject({
      team: { key: 'billing', name: 'Billing' },
      priority: 'high',
      dueAt: '2099-03-30T07:20:00.000Z',
    });
    expect((await events('type=team')).map(({ summary }) => summary)).toEqual([
      `${admin.name} added the team Billing`,
      `${admin.name} changed the routing, which now has 3 rules`,
    ]);
  });

  it.each([
    [{ timeZone: 'Mars/Olympus' }, '/timeZone'],
    [{ timeZone: '+01:00' }, '/timeZone'],
    [{ hours: [] }, '/hours'],
    [{ hours: [{ days: [], from: '09:00', to: '17:00' }] }, '/hours/0/days'],
    [{ hours: [{ days: ['mon'], from: '09:00', to: '09:01' }] }, '/hours/0'],
    [{ closedDays: ['2027-02-30'] }, '/closedDays/0'],
    [{ lead: 'nobody@example.com' }, '/lead'],
  ])('refuses a team with %j', async (settings, pointer) => {
    const { status, body } = await admin.put('/teams/bad', settings);
    expect([status, body.errors[0].pointer]).toEqual([422, pointer]);
  });

  it('refuses a rule for an unknown team, and keeps the rules as they were', async () => {
    expect((await route({}, { team: 'nope' })).body.errors[0].pointer).toBe('/items/1/team');
    expect((await admin.get('/routing-rules')).body.items).toHaveLength(3);
  });

  it('strands nothing when a team is removed', async () => {
    const { id, dueAt } = (await maya.get('/escalations?team=billing')).body.items[0];
    expect((await admin.delete('/teams/billing')).status).toBe(200);

    expect(await read(id)).toMatchObject({ team: null, status: 'open', dueAt });
    const { items } = (await admin.get('/routing-rules')).body;
    expect(items[1]).toMatchObject({ team: null, priority: 'high' });
    expect((await admin.get('/teams')).body.items).toEqual([]);
    expect((await admin.put('/teams/billing', {})).body.members).toEqual([]);
  });
});

describe('an overdue escalation', () => {
  const inAnHour = () => desk.context({ now: later(new Date(), 60 * MINUTE) });

  it('climbs to the lead once, and is neither taken from its holder nor decided', async () => {
    await admin.put('/teams/front', { lead: maya.email, members: [tom.email] });
    await route({ tag: 'front', team: 'front' });
    const tags = ['front'];
    const held = await escalate('held', { ...refundEscalation('held'), tags });
    const [open, snoozed] = [await escalate('open', { tags }), await escalate('nap', { tags })];
    const { version } = (await tom.post(`/escalations/${held}/claim`)).body;
    await tom.post(`/escalations/${snoozed}/claim`);
    await tom.post(`/escalations/${snoozed}/snooze`, { until: later(new Date(), 90 * MINUTE) });

    await climbOverdue(desk.context());
    expect(await casesOf({ for: 'me' })).toEqual([]);
    await climbOverdue(inAnHour());
    await climbOverdue(inAnHour());

    expect(await casesOf({ for: 'me', status: 'open,claimed' })).toEqual(['held', 'open']);
    expect(await read(held)).toMatchObject({
      version,
      holder: { id: tom.id },
      climbedTo: { id: maya.id },
      proposals: [{ status: 'pending' }],
    });
    expect(await events('type=escalation.climbed')).toHaveLength(2);
    expect((await maya.get('/escalations/counts?team=front')).body).toEqual({
      active: 2,
      mine: 2,
      unclaimed: 1,
      snoozed: 1,
      finished: 0,
    });
    expect((await tom.post(`/escalations/${open}/claim`)).status).toBe(200);
  });

  it('climbs on to every supervisor when its lead is disabled', async () => {
    const [leaver, boss] = [await desk.person('supervisor'), await desk.person('admin')];
    await admin.put('/teams/front', { lead: leaver.email });
    const id = await escalate('orphan', { tags: ['front'] }, later(new Date(), -60 * MINUTE));
    await expect.poll(async () => (await read(id)).climbedTo?.id).toBe(leaver.id);

    await boss.patch(`/people/${leaver.id}`, { disabled: true });
    await expect.poll(async () => (await read(id)).climbedTo).toBeNull();
    expect((await events(`type=escalation.climbed&subject=${id}`)).at(-1).summary).toBe(
      'Holdpoint raised the overdue escalation to every supervisor',
    );
    expect(await casesOf({ overdue: 'true' })).toEqual(['orphan']);
    expect((await admin.get('/teams/front')).body.warnings).toHaveLength(2);
  });
});

describe('the list', () => {
  const inOrder = ['urgent', 'normal-1', 'normal-2', 'low'];
  const query = { status: 'open', trigger: 'policy_gap' };

  it('comes by priority and then deadline, page after page', async () => {
    await route({ tag: 'urgent', priority: 'urgent' }, { tag: 'low', priority: 'low' });
    for (const [index, key] of ['low', 'normal-1', 'normal-2', 'urgent'].entries()) {
      await escalate(key, { trigger: 'policy_gap', tags: [key] }, later(new Date(), index));
    }

    const seen = [];
    for (let cursor = ''; cursor !== null;) {
      const search = new URLSearchParams({ ...query, limit: '1', ...(cursor && { cursor }) });
      const { body } = await maya.get(`/escalations?${search}`);
      seen.push(body.items[0].case);
      cursor = body.nextCursor;
    }
    expect(seen).toEqual(inOrder);
    expect(await casesOf({ priority: 'low' })).toEqual(['low']);
    expect(await casesOf({ tag: 'normal-2' })).toEqual(['normal-2']);
  });

  it('marks a customer’s message and a failed reply, until a person replies', async () => {
    const id = await escalate('owed');
    const write = (role) =>
      agent.post('/cases/owed/messages', { items: [{ role, content: 'Hi' }] });
    const reply = async () => (await tom.post(`/escalations/${id}/replies`, { text: 'Yes' })).body;
    const report = (sent, status) => agent.post(`/replies/${sent.id}/delivery`, { status });
    const marks = async () => {
      const [row] = (await tom.get('/escalations?case=owed')).body.items;
      return ['customerWroteAt', 'replyFailedAt'].filter((name) => row[name]);
    };
    await tom.post(`/escalations/${id}/claim`);

    await write('assistant');
    expect(await marks()).toEqual([]);
    await write('user');
    expect(await casesOf({ unanswered: 'true' })).toEqual(['owed']);
    expect(await events('type=escalation.customer_wrote')).toMatchObject([
      { subjectId: id, data: { holderId: tom.id } },
    ]);

    const first = await reply();
    await report(first, 'failed');
    expect(await marks()).toEqual(['replyFailedAt']);
    await report(first, 'delivered');
    expect(await marks()).toEqual([]);
    await report(first, 'failed');
    const second = await reply();
    expect(await marks()).toEqual([]);

    await tom.post(`/escalations/${id}/resolve`, { outcome: 'resolved' });
    await report(second, 'failed');
    await write('user');
    expect(await marks()).toEqual(['customerWroteAt', 'replyFailedAt']);
    await tom.post(`/escalations/${id}/resolve`, { outcome: 'resolved' });
    expect(await marks()).toEqual([]);
  });

  it('takes a cursor of a deadline and an id alone', async () => {
    const [{ id, dueAt }] = (await maya.get('/escalations?case=normal-1')).body.items;
    const cursor = Buffer.from(`${Date.parse(dueAt)} ${id}`).toString('base64url');
    expect(await casesOf({ ...query, cursor })).toEqual(inOrder.slice(2));
  });
});

describe('search', () => {
  beforeAll(async () => {
    const id = await escalate('Order-88', {
      proposal: { action: 'waive_fee', operationId: 'wf-2207' },
      customer: { id: 'K-404', name: 'Zoë Müller' },
      facts: [{ name: 'Total', value: '1786.00', currency: 'USD' }],
      transcript: [
        { role: 'system', content: 'Follow the handbook.' },
        {
          role: 'user',
          content: 'I was promised "100% off" for C:\\trips\\a_b. Спасибо, 我要退款',
        },
      ],
    });
    await escalate('decoy', {
      facts: [{ name: 'Total', value: '17860.00', currency: 'USD' }],
      transcript: [{ role: 'user', content: '1000 off for axb' }],
    });
    await maya.post(`/escalations/${id}/claim`);
    await maya.post(`/escalations/${id}/replies`, { text: 'A voucher is on its way.' });
    await maya.post(`/escalations/${id}/transfer`, { to: tom.id, note: 'Suspected fraud.' });
    await tom.post(`/escalations/${id}/resolve`, { outcome: 'resolved' });
  });

  it.each([
    ...[
      'order-88',
      'zoe muller',
      'k-404',
      '$1,786',
      'voucher',
      'WF-2207',
      'waive_fee',
      'Waive fee',
    ],
    ...['"100% OFF"', '%', 'a_b', '\\', 'C:\\trips\\', 'спасибо', '退款'],
  ])('finds a finished escalation by %s', async (q) => {
    expect(await casesOf({ q })).toEqual(['Order-88']);
  });

  it.each(['role', 'content', 'handbook', 'fraud', '100%off', "' OR 1=1 --", '\u0301'])(
    'finds nothing for %s',
    async (q) => expect(await casesOf({ q }, agent)).toEqual([]),
  );

  it('finds at once what is added to a case, beside what was there', async () => {
    await agent.post('/cases/decoy/messages', { items: [{ role: 'user', content: 'My kayak!' }] });
    await agent.post('/cases/decoy/facts', { items: [{ name: 'Bag', value: 'TAG-771' }] });
    for (const q of ['kayak', 'tag-771', 'axb']) expect(await casesOf({ q })).toEqual(['decoy']);
    expect(await casesOf({ q: 'kayak', status: 'resolved' })).toEqual([]);
  });

  it('takes in cases that were stored before they could be searched', async () => {
    const { db } = desk.context();
    await db.$transaction([db.searchProgress.deleteMany(), db.searchText.deleteMany()]);
    expect(await casesOf({ q: 'спасибо' })).toEqual(['Order-88']);
  });
});
