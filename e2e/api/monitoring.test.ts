import { beforeAll, expect, test } from 'vitest';
import { extractions, pixel, send } from '../fixtures/documents';
import { ok } from '../fixtures/migration';
import { refundEscalation } from '../fixtures/refund-escalation';
import { startReceiver } from '../support/receivers';
import { setUpDesk } from '../support/vitest';

const desk = setUpDesk({
  env: { HOLDPOINT_LOG_LEVEL: 'info', HOLDPOINT_KEY_RATE: '20', HOLDPOINT_PERSON_RATE: '30' },
});
let admin;
beforeAll(async () => {
  admin = await desk.person('admin');
});

const logged = () =>
  desk.server.output.stderr
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('each request is one line of JSON, with an id that its caller gets too', async () => {
  const agent = await desk.key('agent');
  const { headers } = await agent.get('/cases/nobody');
  const requestId = headers.get('x-request-id');
  await expect.poll(logged).toContainEqual({
    level: 'info',
    time: expect.any(String),
    msg: 'Request',
    requestId,
    route: 'GET /cases/{key}',
    actorId: agent.id,
    status: 404,
    code: 'not_found',
    milliseconds: expect.any(Number),
  });
});

test('the log holds no secret and nothing that a caller wrote, not even after a fault', async () => {
  const agent = await desk.key('agent');
  const { link } = await ok(
    admin.post('/people', { email: 'garcia@example.com', roles: ['owner'] }),
  );
  await ok(agent.post('/escalations', refundEscalation('garcia')));
  for (const path of [
    link.url,
    '/cases/garcia',
    '/garcia',
    '/api/v1/garcia',
    '/api/v1/escalations?q=garcia',
    '/api/auth/callback/garcia?code=garcia',
  ])
    await (await admin.fetch(path)).text();

  // PostgreSQL quotes the value that breaks this.
  const { db } = desk.context();
  await db.$executeRaw`ALTER TABLE "Handoff" ADD CONSTRAINT broken CHECK (summary::int > 0) NOT VALID`;
  const failed = await agent.post('/escalations', {
    case: 'garcia-2',
    trigger: 'no_progress',
    summary: 'Ms Garcia\n    at garcia',
  });
  await db.$executeRaw`ALTER TABLE "Handoff" DROP CONSTRAINT broken`;

  const { requestId } = failed.body;
  await expect
    .poll(() => logged().filter((line) => line.requestId === requestId))
    .toMatchObject([
      {
        level: 'error',
        route: 'POST /escalations',
        error: { stack: expect.arrayContaining([expect.stringMatching(/^at /)]) },
      },
      { status: 500 },
    ]);
  for (const text of [
    'garcia',
    agent.token,
    admin.password,
    admin.email,
    link.url.split('/').at(-1),
    admin.cookie.slice(-30),
  ]) {
    expect(desk.server.output.stderr.toLowerCase()).not.toContain(text.toLowerCase());
  }
});

test('metrics give the queues, the gate’s decisions and deliveries, to those who oversee', async () => {
  const [agent, auditor] = [await desk.key('agent'), await desk.key('auditor')];
  const receiver = await startReceiver(500);
  await ok(
    admin.post('/subscriptions', { name: 'Down', url: receiver.url, eventTypes: ['gate.decided'] }),
  );
  await send(agent, ...extractions(3, 'bill'));
  await ok(agent.post('/gate/check', { case: 'c', action: 'unknown' }));
  await desk
    .context()
    .db.escalation.updateMany({ data: { waitingSince: new Date(Date.now() - 7200_000) } });

  const read = async () => (await auditor.fetch('/api/metrics')).text();
  await expect
    .poll(read, { interval: 250 })
    .toMatch(/^holdpoint_delivery_attempts_total\{channel="webhook",outcome="failed"\} [1-9]/m);
  const lines = (await read()).split('\n');
  expect(lines).toEqual(
    expect.arrayContaining([
      'holdpoint_queue_depth{queue="escalations"} 1',
      'holdpoint_queue_depth{queue="reviews"} 3',
      'holdpoint_queue_depth{queue="deliveries"} 1',
      'holdpoint_gate_decisions_total{call="check",decision="unknown"} 1',
      expect.stringMatching(/^holdpoint_queue_oldest_seconds\{queue="escalations"\} 7[23]\d\d/),
      expect.stringMatching(/^process_resident_memory_bytes \d+/),
    ]),
  );
  expect([
    (await agent.fetch('/api/metrics')).status,
    (await desk.anonymous.fetch('/api/metrics')).status,
  ]).toEqual([403, 401]);
  receiver.close();
});

test('keys and people are each held to their own rate', async () => {
  for (const [caller, words] of [
    [await desk.key('agent'), 'A key may make 20 '],
    [await desk.person('auditor'), 'A person may make 30 '],
  ]) {
    const burst = async () =>
      (await Promise.all(Array.from({ length: 70 }, () => caller.post('/keys')))).find(
        ({ status }) => status === 429,
      );
    let refusal;
    while (!refusal) refusal = await burst();
    expect([refusal.body.detail, refusal.headers.get('retry-after')]).toEqual([
      expect.stringContaining(words),
      '1',
    ]);
    expect((await admin.get('/me')).status).toBe(200);
  }
});

test('a page runs only scripts with its own nonce, and an uploaded file runs nothing', async () => {
  const pages = await Promise.all(
    ['/settings/people', '/nowhere'].map((path) => admin.fetch(path)),
  );
  const nonces = new Set();
  for (const page of pages) {
    const [, nonce] = /script-src 'nonce-([\w-]+)' 'strict-dynamic' 'wasm-unsafe-eval';/.exec(
      page.headers.get('content-security-policy'),
    );
    const scripts = (await page.text()).match(/<script[^>]*>/g);
    expect(scripts.filter((tag) => !tag.includes(`nonce="${nonce}"`))).toEqual([]);
    nonces.add(nonce);
  }
  expect(nonces.size).toBe(2);

  await send(admin, ...extractions(1, 'scan'));
  expect(
    (
      await admin.put(
        '/documents/scan-0/file',
        Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'),
      )
    ).status,
  ).toBe(422);
  await ok(
    admin.put('/documents/scan-0/file', Buffer.concat([pixel, Buffer.from('<script>')]), {
      'content-type': 'text/html',
    }),
  );
  expect(Object.fromEntries((await admin.get('/documents/scan-0/file')).headers)).toMatchObject({
    'content-type': 'image/png',
    'content-security-policy': "default-src 'none'; sandbox",
    'x-content-type-options': 'nosniff',
    'cross-origin-resource-policy': 'same-origin',
  });
});
