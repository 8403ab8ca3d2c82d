import { beforeAll, expect, it } from 'vitest';
import { HOUR, later } from '@/lib/core/time';
import { wakeSnoozed } from '@/lib/escalations/snooze-escalation';
import { refundEscalation } from '../fixtures/refund-escalation';
import { brokenLinks } from '../support/broken-links';
import { setUpDesk } from '../support/vitest';

const desk = setUpDesk();
const twenty = Array.from({ length: 20 }, (_, index) => index);
const supervisors = [];
let agent;

beforeAll(async () => {
  agent = await desk.key('agent');
  while (supervisors.length < 20) supervisors.push(await desk.person('supervisor'));
});

const statusesOf = (replies) => replies.map(({ status }) => status).sort();
const one = (status, others) => [status, ...Array(19).fill(others)].sort();

it('gives twenty simultaneous claims one winner, and names them to the rest', async () => {
  for (const round of ['a', 'b', 'c']) {
    const { id } = (await agent.post('/escalations', refundEscalation(`claim-${round}`))).body;
    const replies = await Promise.all(
      supervisors.map((each) => each.post(`/escalations/${id}/claim`)),
    );

    expect(statusesOf(replies)).toEqual(one(200, 409));
    const winner = supervisors[replies.findIndex(({ status }) => status === 200)];
    expect(replies.map(({ body }) => body.holder.id)).toEqual(Array(20).fill(winner.id));
  }
});

it('takes one of twenty simultaneous decisions', async () => {
  const { proposal } = (await agent.post('/escalations', refundEscalation('decide'))).body;
  const replies = await Promise.all(
    twenty.map((index) =>
      supervisors[0].post(`/proposals/${proposal.id}/decision`, {
        decision: 'edit',
        params: { amount: `${index}.00` },
      }),
    ),
  );

  expect(statusesOf(replies)).toEqual(one(200, 409));
  const { params } = (await agent.get(`/proposals/${proposal.id}`)).body;
  expect(params).toEqual(replies.find(({ status }) => status === 200).body.params);
});

it('makes one escalation of twenty simultaneous handoffs on a new case', async () => {
  const replies = await Promise.all(
    twenty.map(() => agent.post('/escalations', refundEscalation('join'))),
  );

  expect(statusesOf(replies)).toEqual(one(201, 200));
  expect(new Set(replies.map(({ body }) => body.id)).size).toBe(1);
  expect((await agent.get('/cases/join')).body.messages).toHaveLength(4);
});

it('runs twenty simultaneous requests with one Idempotency-Key once', async () => {
  const body = { items: [{ role: 'user', content: 'Hello' }] };
  const replies = await Promise.all(
    twenty.map(() => agent.post('/cases/once/messages', body, { 'Idempotency-Key': 'same' })),
  );

  expect(statusesOf(replies)).toEqual(Array(20).fill(200));
  expect((await agent.get('/cases/once')).body.messages).toHaveLength(1);
});

it('shows a reader of the feed every event of many writers, once and in order', async () => {
  let after = (await agent.get('/events?after=latest')).body.nextCursor;
  const first = Number(after) + 1;
  const writers = twenty.map(async (writer) => {
    for (const turn of [1, 2, 3, 4, 5]) {
      await agent.post('/escalations', { case: `feed-${writer}-${turn}`, trigger: 'no_progress' });
    }
  });

  const sequences = [];
  while (sequences.length < 100) {
    const { items, nextCursor } = (await agent.get(`/events?after=${after}&wait=25`)).body;
    sequences.push(...items.map(({ sequence }) => sequence));
    after = nextCursor;
  }
  await Promise.all(writers);

  expect(sequences).toEqual(Array.from({ length: 100 }, (_, index) => first + index));
  expect(await brokenLinks(desk.context().db)).toEqual([]);
});

it('leaves nothing with a person who claims while being disabled', async () => {
  const [leaver, admin] = [await desk.person('supervisor'), await desk.person('admin')];
  const ids = [];
  for (const index of twenty) {
    ids.push(
      (await agent.post('/escalations', { case: `leaver-${index}`, trigger: 'no_progress' })).body
        .id,
    );
  }

  const claim = (id) => leaver.post(`/escalations/${id}/claim`);
  const replies = await Promise.all([
    ...ids.slice(0, 5).map(claim),
    admin.patch(`/people/${leaver.id}`, { disabled: true }),
    ...ids.slice(5).map(claim),
  ]);

  expect(replies.filter(({ status }) => status !== 200 && status !== 401)).toEqual([]);
  expect(await desk.context().db.escalation.count({ where: { holderId: leaver.id } })).toBe(0);
});

it('wakes a snoozed escalation once, however many timers find it', async () => {
  const { id } = (await agent.post('/escalations', refundEscalation('alarm'))).body;
  const until = later(new Date(), HOUR);
  await supervisors[0].post(`/escalations/${id}/snooze`, { until });

  await Promise.all(twenty.map(() => wakeSnoozed(desk.context({ now: until }))));
  expect((await agent.get('/events?case=alarm&type=escalation.woken')).body.items).toHaveLength(1);
});

it('lets either the agent withdraw or the person approve, and never both', async () => {
  for (const round of [1, 2, 3, 4, 5]) {
    const { id, proposal } = (await agent.post('/escalations', refundEscalation(`w${round}`))).body;
    const [decided] = await Promise.all([
      supervisors[0].post(`/proposals/${proposal.id}/decision`, { decision: 'approve' }),
      agent.post(`/escalations/${id}/withdraw`, {}),
    ]);

    const { status } = (await agent.get(`/proposals/${proposal.id}`)).body;
    expect([
      [200, 'approved'],
      [409, 'withdrawn'],
    ]).toContainEqual([decided.status, status]);
  }
});

it('leaves nothing with a person who is handed a shift while being disabled', async () => {
  const [giver, leaver] = [await desk.person('supervisor'), await desk.person('supervisor')];
  const admin = await desk.person('admin');
  for (const index of [1, 2, 3]) {
    const { id } = (await agent.post('/escalations', refundEscalation(`given-${index}`))).body;
    await giver.post(`/escalations/${id}/claim`);
  }

  const [handed] = await Promise.all([
    giver.post('/shift/hand-over', { to: leaver.id }),
    admin.patch(`/people/${leaver.id}`, { disabled: true }),
  ]);
  expect([200, 422]).toContain(handed.status);
  expect(await desk.context().db.escalation.count({ where: { holderId: leaver.id } })).toBe(0);
});
