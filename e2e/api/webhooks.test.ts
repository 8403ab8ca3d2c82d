import { Webhook } from 'standardwebhooks';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { DAY, HOUR, later } from '@/lib/core/time';
import { forgetOldDeliveries } from '@/lib/deliveries/delivery-log';
import { sendNext } from '@/lib/deliveries/send-next';
import { ok } from '../fixtures/migration';
import { newCase, receiver } from '../fixtures/sdk';
import { restart } from '../support/restart';
import { setUpDesk, type TestKey, type TestPerson } from '../support/vitest';

const desk = setUpDesk({});
let admin: TestPerson;
let agent: TestKey;
beforeAll(async () => {
  admin = await desk.person('admin');
  agent = await desk.key('agent');
});

async function subscribe(answer = 204, eventTypes = ['escalation.created']) {
  const to = await receiver(answer);
  const { id, secret } = await ok(
    admin.post('/subscriptions', { url: `${to.url}/in?token=t0ken`, eventTypes }),
  );
  const path = `/subscriptions/${id}`;
  onTestFinished(() => admin.delete(path));
  const log = async () => (await ok(admin.get(`${path}/deliveries`))).items;
  const verified = (by = secret) =>
    to.requests.map(({ body, headers }) => new Webhook(by).verify(body, headers));
  /** The server's own next attempt, made as if at a later time. */
  const attemptIn = (wait: number) =>
    sendNext(
      { ...desk.context({ now: later(new Date(), wait) }), privateNetworks: ['127.0.0.0/8'] },
      id,
    );
  return { to, id, secret, path, log, verified, attemptIn };
}

const escalate = (more = {}) =>
  ok(agent.post('/escalations', { case: newCase(), trigger: 'no_progress', ...more }));

it('sends the chosen events from now on, in order, as the reference library verifies them', async () => {
  await escalate();
  const { to, verified, log } = await subscribe(204, ['escalation.created', 'Proposal']);
  const ticket = { url: 'https://help.example/t/7', system: 'Zendesk', id: '7' };
  const { id, case: key } = await escalate({
    summary: 'Ünïcode 😀',
    ticket,
    facts: [{ name: 'a', value: 1 }],
    proposal: { action: 'refund' },
  });
  await escalate({ summary: 'x'.repeat(30_000) });

  await expect.poll(() => to.requests).toHaveLength(3);
  const [created, proposed, large] = verified();
  expect(created).toMatchObject({
    type: 'escalation.created',
    subjectId: id,
    case: key,
    ticket,
    data: { summary: 'Ünïcode 😀' },
    id: to.requests[0].headers['webhook-id'],
  });
  expect(proposed.type).toBe('proposal.created');
  expect(large.data).toBeNull();
  expect((await (await agent.fetch(large.url)).json()).items[0].data.summary).toHaveLength(30_000);
  await expect.poll(log).toMatchObject(Array(3).fill({ status: 'delivered', attempts: 1 }));
});

it('never shows the address or the secret again, nor stores them in the clear', async () => {
  const { path, secret } = await subscribe();
  const rows = await desk.context().db
    .$queryRaw`SELECT s::text FROM "Subscription" s UNION ALL SELECT text FROM "Payload"`;
  const all = JSON.stringify([
    rows,
    (await admin.get(path)).body,
    (await admin.get('/subscriptions')).body,
  ]);
  expect([all.includes('t0ken'), all.includes(secret.slice(6))]).toEqual([false, false]);
});

it('retries under one id, and after a kill -9 also what was in flight or not yet queued', async () => {
  const [failing, hanging] = [await subscribe(500), await subscribe(() => {})];
  await escalate();
  await expect
    .poll(failing.log)
    .toMatchObject([{ status: 'pending', lastResult: 'the receiver answered 500' }]);
  await expect.poll(() => hanging.to.requests).toHaveLength(1);

  await escalate();
  await restart(desk, 'SIGKILL', () => (failing.to.answer = hanging.to.answer = 200));
  for (const { log, to } of [failing, hanging]) {
    await expect
      .poll(log, { timeout: 60_000 })
      .toMatchObject([{ status: 'delivered' }, { status: 'delivered', attempts: 2 }]);
    expect(new Set(to.requests.map(({ headers }) => headers['webhook-id'])).size).toBe(2);
  }
});

it('delays nobody for a receiver that hangs', async () => {
  const [dead, alive] = [await subscribe(() => {}), await subscribe()];
  for (let sent = 1; sent <= 2; sent++) {
    await escalate();
    await expect.poll(() => alive.to.requests).toHaveLength(sent);
  }
  expect(dead.to.requests).toHaveLength(1);
  expect((await dead.log()).map(({ lastResult }) => lastResult)).toEqual([null, null]);
});

it('honours Retry-After, follows no redirect, gives up in the end, and replays', async () => {
  const { to, path, log, attemptIn, verified } = await subscribe((response) =>
    response.writeHead(429, { 'retry-after': '7200' }).end(),
  );
  await escalate();
  await expect.poll(log).toMatchObject([{ lastResult: 'the receiver answered 429' }]);
  await attemptIn(HOUR);
  expect(to.requests).toHaveLength(1);

  to.answer = (response) => response.writeHead(307, { location: '/elsewhere' }).end();
  for (let days = 2; days < 30; days += 2) await attemptIn(days * DAY);
  expect(await log()).toMatchObject([
    {
      status: 'failed',
      attempts: 11,
      nextAttemptAt: null,
      lastResult: expect.stringContaining('not followed'),
    },
  ]);
  expect(to.requests.splice(0).map(({ path }) => path)).toEqual(Array(11).fill('/in?token=t0ken'));

  to.answer = 200;
  expect(await ok(admin.post(`${path}/replay`))).toEqual({ replayed: 1 });
  await expect.poll(log).toMatchObject([{ status: 'delivered' }]);
  await ok(admin.post(`/deliveries/${(await log())[0].id}/replay`));
  await expect.poll(() => to.requests).toHaveLength(2);
  expect(verified()[1]).toEqual(verified()[0]);

  await expect.poll(log).toMatchObject([{ status: 'delivered' }]);
  await forgetOldDeliveries(desk.context({ now: later(new Date(), 31 * DAY) }));
  expect(await log()).toEqual([]);
});

it('is turned off by a 410, and catches up once it is on again', async () => {
  const { to, path, verified } = await subscribe(410);
  await escalate();
  await expect
    .poll(async () => (await admin.get(path)).body)
    .toMatchObject({ enabled: false, disabledReason: 'the receiver answered 410' });
  const missed = await escalate();

  to.answer = 200;
  await ok(admin.patch(path, { enabled: true }));
  await expect.poll(() => verified().map(({ subjectId }) => subjectId)).toContain(missed.id);
});

it('signs with both secrets during a rotation, and with the new one alone after a leak', async () => {
  const { to, path, verified } = await subscribe();
  const second = await ok(admin.post(`${path}/rotate`));
  expect(await ok(admin.post(`${path}/test`))).toEqual({
    delivered: true,
    result: 'the receiver answered 204',
  });
  expect([verified(), verified(second.secret)]).toMatchObject(
    Array(2).fill([{ type: 'subscription.tested' }]),
  );

  to.requests.length = 0;
  const third = await ok(admin.post(`${path}/rotate`, { overlapHours: 0 }));
  await ok(admin.post(`${path}/test`));
  expect(verified(third.secret)).toHaveLength(1);
  expect(() => verified(second.secret)).toThrow('No matching signature');
});

it('says why a test failed, and owes nothing for it', async () => {
  const { to, path } = await subscribe();
  to.close();
  expect(await ok(admin.post(`${path}/test`))).toEqual({
    delivered: false,
    result: 'the connection failed (ECONNREFUSED)',
  });
  expect(await ok(admin.get(path))).toMatchObject({
    waiting: 0,
    failed: 0,
    lastAttempt: { delivered: false },
  });
});

it.each([
  [{ eventTypes: [] }, '/eventTypes'],
  [{ eventTypes: ['proposal.aproved'] }, '/eventTypes/0'],
  [{ url: 'ftp://example.com' }, '/url'],
  [{ topics: ['new'] }, '/topics'],
  [{ channel: 'slack', eventTypes: undefined, person: 'nobody@example.com' }, '/person'],
])('refuses %j', async (change, pointer) => {
  const { body } = await admin.post('/subscriptions', {
    url: desk.url,
    eventTypes: ['hold'],
    ...change,
  });
  expect(body.errors).toMatchObject([{ pointer }]);
});

it('sends nothing else to a receiver that has asked for a rest, until an admin replays', async () => {
  const { to, path, log, attemptIn } = await subscribe((response) =>
    response.writeHead(429, { 'retry-after': '7200' }).end(),
  );
  await Promise.all([escalate(), escalate()]);
  await expect
    .poll(async () => (await log()).map(({ lastResult }) => lastResult).sort())
    .toEqual([null, 'the receiver answered 429']);
  await attemptIn(HOUR);
  expect(to.requests).toHaveLength(1);

  to.answer = 204;
  await ok(admin.post(`${path}/replay`));
  await expect.poll(log).toMatchObject(Array(2).fill({ status: 'delivered' }));
});
