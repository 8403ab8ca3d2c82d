import { beforeAll, describe, expect, it } from 'vitest';
import { DAY, later } from '@/lib/core/time';
import { endpoints } from '@/lib/http/endpoints';
import { answerOnce } from '@/lib/http/idempotency';
import { setUpDesk } from '../support/vitest';

const desk = setUpDesk();
let agent, supervisor;

beforeAll(async () => {
  agent = await desk.key('agent');
  supervisor = await desk.person('supervisor');
});

const handoff = (key) => ({ case: key, trigger: 'no_progress' });

describe('problems', () => {
  it.each([
    ['GET', '/nowhere', 404, 'not_found'],
    ['GET', '/escalations/esc_none', 404, 'not_found'],
    ['GET', '/cases/%00', 404, 'not_found'],
    ['DELETE', '/escalations', 405, 'method_not_allowed'],
    ['GET', '/keys', 403, 'forbidden'],
    ['GET', '/escalations?limit=201', 422, 'invalid'],
    ['GET', '/escalations?status=lost', 422, 'invalid'],
    ['GET', '/escalations?cursor=nonsense', 422, 'invalid'],
    ['GET', '/escalations?case=%00', 422, 'invalid'],
    ['GET', '/events?after=99999999999999999999', 422, 'invalid'],
    ['GET', '/events?wait=soon', 422, 'invalid'],
  ])('%s %s is a %i', async (method, path, status, code) => {
    const response = await agent.fetch(`/api/v1${path}`, { method });

    expect(response.status).toBe(status);
    expect(response.headers.get('content-type')).toBe('application/problem+json');
    expect(await response.json()).toMatchObject({
      type: `urn:holdpoint:problem:${code}`,
      title: expect.any(String),
      detail: expect.any(String),
      status,
      code,
    });
  });

  it('point at each invalid value', async () => {
    const { body } = await agent.post('/cases/c/facts', {
      items: [{ name: 'a', value: 1 }, { value: 1 }],
    });
    expect(body.errors).toEqual([{ pointer: '/items/1/name', detail: 'This is required.' }]);
  });
});

describe('an Idempotency-Key', () => {
  it('replays the first answer, quoted or bare, and does nothing twice', async () => {
    const first = await agent.post('/escalations', handoff('once'), { 'Idempotency-Key': '"k1"' });
    const second = await agent.post('/escalations', handoff('once'), { 'Idempotency-Key': 'k1' });

    expect(second).toMatchObject({ status: 201, body: first.body });
    expect(second.headers.get('idempotent-replayed')).toBe('true');
    expect((await agent.get('/events?case=once')).body.items).toHaveLength(1);
  });

  it('belongs to one request of one caller', async () => {
    const headers = { 'Idempotency-Key': 'k2' };
    await agent.post('/escalations', handoff('mine'), headers);

    const reused = await agent.post('/escalations', handoff('other'), headers);
    expect(reused.body).toMatchObject({ status: 422, code: 'idempotency_key_reused' });
    const stranger = await desk.key('agent');
    expect((await stranger.post('/escalations', handoff('other'), headers)).body.case).toBe(
      'other',
    );
  });

  it('stays free after a refusal', async () => {
    const headers = { 'Idempotency-Key': 'k3' };
    expect((await supervisor.post('/escalations/none/claim', {}, headers)).status).toBe(404);

    const { id } = (await agent.post('/escalations', handoff('free'))).body;
    expect((await supervisor.post(`/escalations/${id}/claim`, {}, headers)).status).toBe(200);
  });

  it('is forgotten after a day', async () => {
    const request = { key: 'k4', target: '/', body: new Uint8Array() };
    const start = desk.context();
    const answerAt = async (offset) => {
      const ctx = { ...start, now: later(start.now, offset) };
      return (await answerOnce(ctx, request, async () => ({ status: 200, body: offset }))).body;
    };

    expect([await answerAt(0), await answerAt(DAY - 1), await answerAt(DAY)]).toEqual([0, 0, DAY]);
  });
});

describe("a person's write", () => {
  it.each(['http://elsewhere.example', 'null', undefined])('from %s is refused', async (origin) => {
    const { id } = (await agent.post('/escalations', handoff('origin'))).body;
    const response = await desk.anonymous.fetch(`/api/v1/escalations/${id}/claim`, {
      method: 'POST',
      headers: { cookie: supervisor.cookie, ...(origin && { origin }) },
    });

    expect(await response.json()).toMatchObject({ status: 403, code: 'wrong_origin' });
    expect((await agent.get(`/escalations/${id}`)).body.status).toBe('open');
  });
});

describe('limits', () => {
  const ofSize = (size) => JSON.stringify(handoff('large')).padEnd(size);
  const tenMegabytes = 10 * 1024 * 1024;
  const send = (init) => agent.fetch('/api/v1/escalations', { method: 'POST', ...init });

  it('take 10 MB of JSON and no more, with or without a length', async () => {
    const tooLarge = ofSize(tenMegabytes + 1);

    expect((await send({ body: ofSize(tenMegabytes) })).status).toBe(201);
    expect((await send({ body: tooLarge })).status).toBe(413);
    expect((await send({ body: new Blob([tooLarge]).stream(), duplex: 'half' })).status).toBe(413);
  });

  it('do not stumble over a byte order mark', async () => {
    expect((await send({ body: `\uFEFF${JSON.stringify(handoff('bom'))}` })).status).toBe(201);
  });
});

describe('the OpenAPI document', () => {
  it('describes every endpoint, with its body and who may call it', async () => {
    const { paths, components } = (await desk.anonymous.get('/openapi.json')).body;
    const routes = Object.entries(paths).flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
    );

    expect(routes.toSorted()).toEqual(endpoints.map(({ route }) => route).toSorted());
    const create = paths['/escalations'].post;
    expect(create.requestBody.content['application/json'].schema.required).toEqual([
      'case',
      'trigger',
    ]);
    expect(create['x-roles']).toEqual(['key:agent', 'key:steward']);
    expect(components.schemas.Proposal.properties.createdAt.format).toBe('date-time');
  });
});
