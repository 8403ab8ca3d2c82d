import { beforeAll, describe, expect, test } from 'vitest';
import { extractions, send } from '../fixtures/documents';
import { ok } from '../fixtures/migration';
import { refundEscalation } from '../fixtures/refund-escalation';
import { httpClient } from '../support/http-client';
import { hasNginx } from '../support/nginx';
import { startReceiver } from '../support/receivers';
import { freshStorage, testDatabaseUrl } from '../support/storage';
import { startTwoInstances } from '../support/two-instances';

describe.skipIf(!testDatabaseUrl || !hasNginx)('two instances behind nginx', () => {
  let desk, agent, supervisor;
  beforeAll(async () => {
    desk = await startTwoInstances(await freshStorage());
    agent = await desk.key('agent');
    supervisor = await desk.person(['supervisor', 'admin']);
    return desk.stop;
  });

  /** The same caller at each instance, past nginx. */
  function atEach({ token, cookie }) {
    const credentials = token ? { authorization: `Bearer ${token}` } : { cookie, origin: desk.url };
    return [desk, desk.second].map(({ server }) => httpClient(server.url, credentials));
  }

  test('share a session, its end too', async () => {
    const person = await desk.person('auditor');
    expect((await person.fetch('/activity')).status).toBe(200);
    const [first, second] = atEach(person);
    for (const instance of [first, second])
      expect((await instance.get('/me')).body.id).toBe(person.id);

    await ok(
      first.put('/me/password', { current: person.password, password: 'another long password' }),
    );
    expect((await second.get('/me')).status).toBe(401);
  });

  test('wake an agent that waits at the other one', async () => {
    const { proposal } = await ok(agent.post('/escalations', refundEscalation('waited')));
    const waiting = atEach(agent)[0].get(`/proposals/${proposal.id}?wait=600`);
    await ok(atEach(agent)[0].get('/me'));
    await ok(
      atEach(supervisor)[1].post(`/proposals/${proposal.id}/decision`, { decision: 'approve' }),
    );
    expect((await waiting).body.status).toBe('approved');
  });

  test('never lease one document twice', async () => {
    await send(agent, ...extractions(4, 'bill'));
    const reviewers = [];
    for (let n = 0; n < 6; n++) reviewers.push(atEach(await desk.person('reviewer'))[n % 2]);
    const answers = await Promise.all(
      reviewers.map((each) => ok(each.post('/reviews/next', { queue: 'risk' }))),
    );
    expect(answers.flatMap(({ review }) => review?.document.id ?? []).sort()).toEqual([
      'bill-0',
      'bill-1',
      'bill-2',
      'bill-3',
    ]);
  });

  test('fire each timer once, and send its webhook once', async () => {
    const receiver = await startReceiver();
    const { id } = await ok(
      supervisor.post('/subscriptions', {
        name: 'Late',
        url: receiver.url,
        eventTypes: ['escalation.climbed'],
      }),
    );
    for (let n = 0; n < 10; n++)
      await ok(agent.post('/escalations', { case: `late-${n}`, trigger: 'no_progress' }));
    const { db } = desk.context();
    await db.escalation.updateMany({
      where: { trigger: 'no_progress' },
      data: { dueAt: new Date(0) },
    });

    await expect
      .poll(() => db.delivery.count({ where: { subscriptionId: id, status: 'delivered' } }))
      .toBe(10);
    expect(await db.event.count({ where: { type: 'escalation.climbed' } })).toBe(10);
    expect(receiver.requests).toHaveLength(10);
    receiver.close();
  });

  test('carry a wait on when one of them is killed', async () => {
    const { proposal } = await ok(agent.post('/escalations', refundEscalation('outlived')));
    const waits = [1, 2, 3, 4].map(() => agent.get(`/proposals/${proposal.id}?wait=60`));
    await ok(agent.get('/me'));
    desk.server.child.kill('SIGKILL');
    await desk.server.exited;

    await ok(supervisor.get('/me'));
    await ok(
      atEach(supervisor)[1].post(`/proposals/${proposal.id}/decision`, {
        decision: 'reject',
        reason: 'No.',
      }),
    );
    for (const { body, headers } of await Promise.all(waits)) {
      expect(body.status).toBe('rejected');
      expect(headers.get('x-request-id'), 'the id that nginx gave it').toMatch(/^[\da-f]{32}$/);
    }
  });
});
