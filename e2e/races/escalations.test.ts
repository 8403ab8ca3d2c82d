import { beforeAll, expect, it } from 'vitest';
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
