import { beforeAll, expect, it } from 'vitest';
import { setUpDesk } from '../support/vitest';

const desk = setUpDesk();
const usd = (amount) => ({ amount, currency: 'USD' });
const rounds = [1, 2, 3, 4, 5];
const supervisors = [];
let agent, admin;

beforeAll(async () => {
  agent = await desk.key('agent');
  admin = await desk.key('admin');
  while (supervisors.length < 4) supervisors.push(await desk.person('supervisor'));
  await admin.put('/approval-rules/second-approver', { above: [usd('1000')] });
});

async function propose(key, amount = '2000') {
  const proposal = { action: 'refund', params: usd(amount) };
  const { body } = await agent.post('/escalations', { case: key, trigger: 'policy_gap', proposal });
  return `/proposals/${body.proposal.id}`;
}

const approve = (person, path, version?) =>
  person.post(`${path}/decision`, { decision: 'approve', version });
const statusesOf = (replies) => replies.map(({ status }) => status).sort();

it('counts one person once, and takes exactly one second approval', async () => {
  const [first, ...others] = supervisors;
  const path = await propose('repeated');
  const repeated = await Promise.all(rounds.map(() => approve(first, path)));
  expect(statusesOf(repeated)).toEqual([200, 409, 409, 409, 409]);
  expect((await agent.get(path)).body.status).toBe('pending');

  const seconds = await Promise.all(others.map((person) => approve(person, path)));
  expect(statusesOf(seconds)).toEqual([200, 409, 409]);
  expect((await agent.get(path)).body.approvals).toHaveLength(2);
});

it('lets one of a second approval, an edit and a withdrawal settle the values', async () => {
  const [first, second] = supervisors;
  for (const round of rounds) {
    const path = await propose(`contested-${round}`);
    await approve(first, path);
    const [approval, edit, withdrawal] = await Promise.all([
      approve(second, path, 2),
      first.post(`${path}/decision`, { decision: 'edit', params: usd('9000'), version: 2 }),
      agent.post(`${path}/withdraw`),
    ]);

    const { status, params } = (await agent.get(path)).body;
    expect(statusesOf([approval, withdrawal])).toEqual([200, 409]);
    expect(status).toBe(approval.status === 200 ? 'approved' : 'withdrawn');
    expect(params).toEqual(usd(edit.status === 200 ? '9000' : '2000'));
    expect([approval.status, edit.status]).toContain(409);
  }
});

it('records no approval above a cap after the cap', async () => {
  const person = supervisors[3];
  const paths = [];
  for (const round of rounds) paths.push(await propose(`capped-${round}`, '740'));
  const after = (await admin.get('/events?after=latest')).body.nextCursor;

  const replies = await Promise.all([
    ...paths.slice(0, 3).map((path) => approve(person, path)),
    admin.put(`/approval-rules/caps/${person.id}`, { caps: [usd('500')] }),
    ...paths.slice(3).map((path) => approve(person, path)),
  ]);

  expect(statusesOf(replies).filter((status) => status !== 200 && status !== 403)).toEqual([]);
  const { items } = (await person.get(`/events?after=${after}&type=approval,proposal`)).body;
  expect(items.at(-1).type).toBe('approval.caps_set');
});
