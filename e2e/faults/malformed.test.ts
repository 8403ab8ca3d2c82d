import { beforeAll, expect, it } from 'vitest';
import { fileBody } from '@/lib/http/endpoint';
import { endpoints } from '@/lib/http/endpoints';
import { validWrites } from '../fixtures/valid-writes';
import { setUpDesk } from '../support/vitest';
import { ODD_VALUE_STRIDE, SEED } from './size';

const deep = '['.repeat(10_000) + ']'.repeat(10_000);

const brokenBodies = [
  deep,
  '{"a":'.repeat(10_000),
  '{',
  '\0',
  'null',
  '[]',
  new Uint8Array([0x7b, 0xff, 0xfe]),
];

/** As JSON text, since some of these no JavaScript value would produce. */
const oddValues = [
  '"a\\u0000b"',
  '"\\ud83d"',
  '{"\\u0000":{"\\udc00":1}}',
  '{"__proto__":{"toString":1},"toJSON":1}',
  `"${'é'.repeat(3000)}"`,
  '"constructor"',
  '1e999',
  '99999999999',
  '-1e-320',
  '[null]',
  'null',
];

/** The JSON text of a body, with one of its members replaced by an odd value. */
function* mutations(makeBody) {
  const members = [];
  JSON.stringify(makeBody(), (_, value) => (members.push(value), value));

  for (const place of members.keys()) {
    const chosen = oddValues.filter((_, n) => (place + n + SEED) % ODD_VALUE_STRIDE === 0);
    for (const odd of chosen) {
      let index = 0;
      const text = JSON.stringify(makeBody(), (_, value) => (index++ === place ? '<odd>' : value));
      yield text.replace('"<odd>"', () => odd);
    }
  }
}

const desk = setUpDesk();
const routes = endpoints.filter(({ body }) => body && body !== fileBody).map(({ route }) => route);
let writes;

beforeAll(async () => {
  writes = await validWrites(desk);
});

it.each(routes)('%s answers no body with a 500', async (route) => {
  const [caller, path, valid] = writes[route];
  const send = async (body) => {
    const response = await caller.fetch(`/api/v1${path}`, { method: route.split(' ')[0], body });
    await response.arrayBuffer();
    return response.status;
  };

  for (const body of brokenBodies) expect(await send(body)).toBe(422);
  for (const body of mutations(typeof valid === 'function' ? valid : () => valid)) {
    expect(await send(body), body.slice(0, 800)).toBeLessThan(500);
  }
});

it('can still show everything that it took', async () => {
  const [person] = writes['POST /people'];
  const paths = [
    '/cases/c',
    ...['context', 'report', 'transcript', 'notes'].map((part) => `/cases/c/${part}`),
    '/escalations?q=a',
    '/replies',
    '/conflicts',
    '/policy-gaps',
    '/teams',
    '/routing-rules',
    '/approval-rules',
    '/holds',
    '/sources',
    '/actions',
    '/domains',
    '/people',
    '/keys',
    '/accuracy',
    '/overview',
    '/criteria',
    '/scorecard',
    '/subscriptions',
    '/gate/tools',
    '/cases/c/checkpoints',
  ];
  for (const path of paths) expect((await person.get(path)).status, path).toBe(200);

  for (let cursor = ''; cursor !== null;) {
    const { status, body } = await person.get(`/activity?limit=200&cursor=${cursor}`);
    expect(status).toBe(200);
    cursor = body.nextCursor;
  }
});

it.each(['callback/credentials', 'callback/unknown', 'signin/credentials', 'signout', 'session'])(
  'signing in answers no body with a 500 at %s',
  async (path) => {
    const csrf = await desk.anonymous.fetch('/api/auth/csrf');
    const cookie = csrf.headers
      .getSetCookie()
      .map((each) => each.split(';')[0])
      .join('; ');
    const form = {
      ...(await csrf.json()),
      email: 'a@example.com',
      password: 'p',
      callbackUrl: '/',
    };

    for (const body of [...brokenBodies, ...mutations(() => form)]) {
      const headers = { cookie, 'content-type': 'application/json' };
      const { status } = await desk.anonymous.fetch(`/api/auth/${path}`, {
        method: 'POST',
        headers,
        body,
      });
      expect(status, String(body).slice(0, 200)).toBeLessThan(500);
    }
  },
);
