import { expect, it } from 'vitest';
import { attempt, DeskError, Holdpoint, propose, requestApproval } from '@/lib/sdk';
import { refundWindow } from '../fixtures/claims';
import { ok } from '../fixtures/migration';
import {
  clientFor,
  decideNext,
  lossyProxy,
  newCase,
  pendingOn,
  proposalsOn,
  receiver,
} from '../fixtures/sdk';
import { restart } from '../support/restart';
import { setUpDesk } from '../support/vitest';

const desk = setUpDesk({});
const refund = {
  action: 'refund',
  operationId: 'rf-1',
  params: { amount: '740.00', currency: 'USD' },
};

it('sends again what got no answer, and it takes effect once', async () => {
  const agent = await desk.key('agent');
  const proxy = await lossyProxy(desk, () => proxy.requests.length <= 2);
  const key = 'order/44 71?é';
  await clientFor(proxy, agent).addMessages(key, [{ role: 'user', content: 'Hello' }]);

  expect(proxy.requests).toHaveLength(3);
  expect((await clientFor(desk, agent).getCase(key)).messages).toHaveLength(1);
});

it('waits for as long as Retry-After asks', async () => {
  const times: number[] = [];
  const busy = await receiver((response) => {
    if (times.push(Date.now()) === 1) response.writeHead(429, { 'retry-after': '1' }).end();
    else response.writeHead(200, { 'content-type': 'application/json' }).end('{"added":1}');
  });
  expect(await new Holdpoint({ url: busy.url, key: 'k' }).recordFacts('c', [])).toEqual({
    added: 1,
  });
  expect(times[1] - times[0]).toBeGreaterThanOrEqual(990);
});

it.each([
  [503, 2],
  [302, 1],
  [200, 1],
])(
  'takes %i from something that is no desk for an error, after %i tries',
  async (status, tries) => {
    const other = await receiver((response) =>
      response.writeHead(status, { 'content-type': 'text/html', location: '/in' }).end('<p>'),
    );
    await expect(
      new Holdpoint({ url: other.url, key: 'k', retries: 1 }).getCase('c'),
    ).rejects.toMatchObject({ name: 'DeskError', status });
    expect(other.requests).toHaveLength(tries);
  },
);

it('throws a refusal with its code and pointers, and ends a wait with one', async () => {
  const client = clientFor(desk, await desk.key('agent'));
  const error = await client.escalate({ case: 'c', trigger: 'angry' }).catch((error) => error);
  expect(error).toBeInstanceOf(DeskError);
  expect(error).toMatchObject({ status: 422, code: 'invalid', errors: [{ pointer: '/trigger' }] });
  await expect(client.waitForProposal('none')).rejects.toMatchObject({ code: 'not_found' });
  await expect(client.request('PUT', '/actions/a', { limit: {} })).rejects.toThrow('{ body: … }');
  expect(await client.getContext('new')).toBe(
    '# Case new\n\nNothing has been recorded on it yet.\n',
  );
  expect(() => new Holdpoint({ key: '' })).toThrow('HOLDPOINT_KEY');
  expect(() => new Holdpoint({ url: 'localhost:3000', key: 'k' })).toThrow('scheme');
});

it.each(['SIGKILL', 'SIGTERM'])(
  'resumes a wait and the feed after the server has had a %s',
  async (signal) => {
    const client = clientFor(desk, await desk.key('agent'), 0);
    const supervisor = await desk.person('supervisor');
    const key = newCase();
    const heard = client.events({ case: key, type: 'proposal.approved', after: 0 }).next();
    const decided = requestApproval(client, { case: key, ...refund });
    const { escalationId } = await pendingOn(supervisor, key);
    const finished = client.waitForEscalation(escalationId);

    await restart(desk, signal);
    await decideNext(supervisor, key, {
      decision: 'edit',
      params: { amount: '500.00', currency: 'USD' },
    });
    await ok(
      supervisor.post(`/escalations/${escalationId}/resolve`, {
        outcome: 'handed_back',
        note: 'Pay it.',
      }),
    );
    expect(await decided).toMatchObject({ status: 'approved', params: { amount: '500.00' } });
    expect(await finished).toMatchObject({ status: 'handed_back', note: 'Pay it.' });
    expect((await heard).value.data.edited).toBe(true);
  },
);

it('asks once for an operation, even after its escalation and its key have ended, and anew for other parameters', async () => {
  const client = clientFor(desk, await desk.key('agent'));
  const supervisor = await desk.person('supervisor');
  const request = { case: newCase(), ...refund };
  const first = requestApproval(client, request);
  const { escalationId } = await decideNext(supervisor, request.case, { decision: 'reject' });
  await ok(supervisor.post(`/escalations/${escalationId}/resolve`, { outcome: 'resolved' }));
  await desk.context().db.savedResponse.deleteMany();
  expect(await requestApproval(client, request)).toEqual(await first);

  const stop = new AbortController();
  const other = requestApproval(client, { ...request, params: { amount: '1.00' } }, stop).catch(
    (error) => error,
  );
  await pendingOn(supervisor, request.case);
  stop.abort(new Error('Enough'));
  expect((await other).message).toBe('Enough');
  await propose(client, { ...request, params: { amount: '2.00' } });
  expect((await proposalsOn(supervisor, request.case)).map(({ status }) => status)).toEqual([
    'rejected',
    'withdrawn',
    'pending',
  ]);
});

it('records attempts as they are, and waits for a ruling and a review', async () => {
  const client = clientFor(desk, await desk.key('agent'));
  const person = await desk.person(['supervisor', 'reviewer']);
  const key = newCase();
  await client.recordAttempts(key, [
    await attempt({
      query: 'Orders',
      run: () => Promise.reject(new Error('Down')),
      alternatives: ['Ask'],
    }),
  ]);
  expect(await client.getContext(key)).toMatch(/Failed.*Orders.*Down.*Ask/);

  const { conflicts, claims } = await client.recordClaims(key, [
    refundWindow(30),
    refundWindow(14),
  ]);
  const ruled = client.waitForRuling(conflicts[0].id);
  await ok(
    person.post(`/conflicts/${conflicts[0].id}/ruling`, {
      stands: [claims[0].id],
      reason: 'Newer.',
    }),
  );
  expect((await ruled).status).toBe('ruled');

  await client.sendDocuments([
    { id: key, documentType: 'bill', fields: [{ name: 'total', value: '1.00' }] },
  ]);
  const reviewed = client.waitForDocument(key);
  const { review } = await ok(person.post('/reviews/next', { queue: 'risk' }));
  await ok(
    person.post(`/reviews/${review.id}/submit`, {
      fields: [{ name: 'total', verdict: 'corrected', value: '2.00' }],
    }),
  );
  expect((await reviewed).fields[0].finalValue).toBe('2.00');
});

const tooLong = Array.from({ length: 5001 }, (_, n) => ({ role: 'user', content: `${n}` }));

it.each([
  [
    'too_large',
    { transcript: tooLong },
    'only its latest 200',
    { customer: { id: 'C-19' }, messages: Array(200).fill({}) },
  ],
  ['too_large', { summary: 'x'.repeat(11_000_000) }, 'too large to send', { customer: null }],
  [
    'too_deep',
    { facts: JSON.parse('['.repeat(40) + ']'.repeat(40)) },
    'too large to send',
    { customer: null },
  ],
])(
  'gets a customer to a person although the details are %s (%#)',
  async (code, details, warning, kept) => {
    const client = clientFor(desk, await desk.key('agent'));
    const body = {
      case: newCase(),
      trigger: 'customer_request',
      customer: { id: 'C-19' },
      ...details,
    };
    for (const other of [{ trigger: 'no_progress' }, { proposal: refund }]) {
      await expect(client.escalate({ ...body, ...other })).rejects.toMatchObject({ code });
    }

    const ask = () => client.escalate(body, { idempotencyKey: body.case });
    const created = await ask();
    expect(created).toMatchObject({
      status: 'open',
      joined: false,
      warnings: [{ detail: expect.stringContaining(warning) }],
    });
    expect(await client.getCase(body.case)).toMatchObject(kept);
    expect(await ask()).toEqual(created);
  },
);
