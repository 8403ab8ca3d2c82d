import { beforeAll, expect, it } from 'vitest';
import { refundWindow } from '../fixtures/claims';
import { ok } from '../fixtures/migration';
import { setUpDesk, type TestKey, type TestPerson } from '../support/vitest';

const desk = setUpDesk();
const ROUNDS = 6;
let agent: TestKey;
let supervisor: TestPerson;
beforeAll(async () => {
  agent = await desk.key('agent');
  supervisor = await desk.person('supervisor');
});

const send = (key: string, ...values: number[]) =>
  ok(agent.post(`/cases/${key}/claims`, { items: values.map((value) => refundWindow(value)) }));
const rule = (id: string, version?: number) =>
  supervisor.post(`/conflicts/${id}/ruling`, { stands: 'both', reason: 'Checked.', version });

it('opens one conflict for claims that arrive at once, and stores each once', async () => {
  await Promise.all(Array.from({ length: 20 }, (_, index) => send('at-once', index % 5)));
  const { claims, conflicts } = await ok(agent.get('/cases/at-once'));
  expect(claims).toMatchObject(Array(5).fill({ sources: [{}] }));
  expect(conflicts).toMatchObject([{ claims: Array(5).fill({}) }]);
});

it('takes one of several rulings', async () => {
  const [{ id }] = (await send('rulings', 14, 30)).conflicts;
  const replies = await Promise.all(Array.from({ length: 8 }, () => rule(id)));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, ...Array(7).fill(409)]);
});

it('never lets a ruling cover a claim that it did not see', async () => {
  for (let round = 0; round < ROUNDS; round++) {
    const [{ id, version }] = (await send(`late-${round}`, 14, 30)).conflicts;
    const [{ status }] = await Promise.all([rule(id, version), send(`late-${round}`, 7)]);
    const conflict = await ok(agent.get(`/conflicts/${id}`));
    expect(conflict).toMatchObject({ status: 'open', reopened: status === 200 });
  }
});
