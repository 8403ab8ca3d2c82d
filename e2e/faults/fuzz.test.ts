import fc from 'fast-check';
import { generateSync } from 'json-schema-faker';
import { beforeAll, expect, test } from 'vitest';
import { splitRoute } from '@/lib/http/endpoint';
import { endpoints } from '@/lib/http/endpoints';
import { ok } from '../fixtures/migration';
import { mixedTranscript } from '../fixtures/transcripts';
import { validWrites } from '../fixtures/valid-writes';
import { startReceiver } from '../support/receivers';
import { setUpDesk } from '../support/vitest';
import { REQUESTS_AN_ENDPOINT, SEED, TIME_LIMIT } from './size';

// Requests are generated from the OpenAPI document that the server publishes. Each is mixed with a
// valid one, so that it gets past the look-ups and into the operation.

const desk = setUpDesk();
let api, writes, everyone, ids, receiver;

beforeAll(async () => {
  api = await ok(desk.anonymous.get('/openapi.json'));
  writes = await validWrites(desk);
  everyone = await desk.person(['admin', 'supervisor', 'owner', 'reviewer', 'qa_lead']);
  const events = await desk.context().db.event.findMany();
  ids = [...new Set(events.map(({ subjectId }) => subjectId))];
  receiver = await startReceiver();
  return receiver.close;
});

const oddText = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 12 }),
  fc.constantFrom(
    '',
    ' ',
    '%',
    '_',
    '\\',
    "'",
    '__proto__',
    '-0',
    '1e400',
    '0000-00-00',
    '9999-12-31',
    'x'.repeat(3000),
  ),
);

function fromSchema(schema) {
  const whole = { ...schema, components: api.components };
  const options = { maxDepth: 6, maxItems: 3, maxLength: 30, failOnInvalidTypes: false };
  return fc.noBias(fc.nat()).map((seed) => generateSync(whole, { ...options, seed }));
}

function bodies(schema, valid) {
  const members = Object.keys(valid);
  return fc
    .tuple(
      fromSchema(schema),
      fc.subarray(members),
      fc.option(fc.tuple(fc.constantFrom('', ...members), fc.oneof(oddText, fc.jsonValue()))),
    )
    .map(([generated, kept, odd]) => {
      const body = {
        ...generated,
        ...Object.fromEntries([...kept.map((name) => [name, valid[name]]), ...(odd ? [odd] : [])]),
      };
      // The server calls such addresses, and may call none but the test's own.
      for (const name of Object.keys(body)) if (/url$/i.test(name)) body[name] = receiver.url;
      return body;
    });
}

function queries(parameters) {
  const asked = parameters.filter((each) => each.in === 'query' && each.name !== 'wait');
  const values = asked.map(({ name, schema }) => [
    name,
    fc.oneof({ arbitrary: fromSchema(schema), weight: 4 }, { arbitrary: oddText, weight: 1 }),
  ]);
  const requiredKeys = asked.filter(({ required }) => required).map(({ name }) => name);
  return fc
    .record(Object.fromEntries(values), { requiredKeys })
    .map(
      (query) =>
        new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)])),
    );
}

const prefixes = {
  escalations: 'esc',
  proposals: 'prop',
  holds: 'hold',
  conflicts: 'cfl',
  receipts: 'rcpt',
  records: 'rec',
  subscriptions: 'sub',
};
const names = {
  cases: 'held',
  documents: 'd',
  'document-types': 'bill',
  sources: 'ledger',
  actions: 'cutover',
  domains: 'data',
  gate: 'stray',
};

function paths(template: string) {
  const [, area] = template.split('/');
  const known = [names[area] ?? 'c', ...ids.filter((id) => id.startsWith(`${prefixes[area]}_`))];
  const odd = oddText.filter((text) => text.isWellFormed() && !/^\.*$/.test(text));
  const value = fc.oneof(
    { arbitrary: fc.constantFrom(...known), weight: 4 },
    { arbitrary: odd, weight: 1 },
  );
  return fc
    .array(value, { minLength: 3, maxLength: 3 })
    .map(([...values]) => template.replace(/\{\w+\}/g, () => encodeURIComponent(values.shift())));
}

// What takes things away goes last.
const routes = endpoints
  .map(({ route }) => route)
  .toSorted((a, b) => Number(/^DELETE|erasures/.test(a)) - Number(/^DELETE|erasures/.test(b)));

test(
  'no endpoint answers a generated request with a 500, or hangs',
  { timeout: TIME_LIMIT },
  async () => {
    const failures = [];
    let accepted = 0;
    for (const route of routes) {
      const { method, path } = splitRoute(route);
      const { parameters = [], requestBody } = api.paths[path][method.toLowerCase()];
      const schema = requestBody?.content['application/json']?.schema;
      const [caller = everyone, validPath, valid] = writes[route] ?? [];
      const requests = fc.record({
        address: validPath ? fc.constant(validPath) : paths(path),
        query: queries(parameters),
        body: schema
          ? bodies(schema, valid instanceof Function ? valid() : valid).map((body) =>
              JSON.stringify(body),
            )
          : requestBody
            ? fc.uint8Array()
            : fc.constant(undefined),
      });

      for (const { address, query, body } of fc.sample(requests, {
        seed: SEED,
        numRuns: REQUESTS_AN_ENDPOINT,
      })) {
        const response = await caller.fetch(`/api/v1${address}?${query}`, {
          method,
          body,
          signal: AbortSignal.timeout(60_000),
        });
        await response.arrayBuffer();
        if (response.ok) accepted += 1;
        if (response.status >= 500)
          failures.push(`${method} ${address}?${query} ${body}`.slice(0, 600));
      }
    }
    expect(failures).toEqual([]);
    console.log(
      `${routes.length * REQUESTS_AN_ENDPOINT} requests to ${routes.length} endpoints, of which ${accepted} were accepted`,
    );
    expect(accepted, 'requests that reached their operation').toBeGreaterThan(
      (routes.length * REQUESTS_AN_ENDPOINT) / 5,
    );
  },
);

test(
  'a transcript with any value anywhere in it is stored and can be read',
  { timeout: TIME_LIMIT },
  async () => {
    const agent = await desk.key('agent');
    const original = mixedTranscript(receiver.url);
    let places = 0;
    JSON.stringify(original, (_, value) => (places++, value));

    const damages = fc.array(
      fc.tuple(
        fc.integer({ min: 1, max: places }),
        fc.oneof(oddText, fc.jsonValue({ maxDepth: 3 })),
      ),
      { minLength: 5, maxLength: 20, size: 'max' },
    );
    for (const [n, damage] of fc
      .sample(fc.noBias(damages), { seed: SEED, numRuns: 2 * REQUESTS_AN_ENDPOINT })
      .entries()) {
      const replacements = new Map(damage);
      let place = 0;
      const transcript = JSON.parse(
        JSON.stringify(original, (_, value) =>
          replacements.has(place++) ? replacements.get(place - 1) : value,
        ),
      );

      const { id } = await ok(
        agent.post('/escalations', {
          case: `fuzzed-${n}`,
          trigger: 'customer_request',
          transcript,
        }),
      );
      for (const address of [
        `/escalations/${id}`,
        '/escalations?q=fuzzed',
        ...['', '/transcript', '/context', '/report'].map((part) => `/cases/fuzzed-${n}${part}`),
      ]) {
        expect(
          (await everyone.get(address)).status,
          `${address} of ${JSON.stringify(damage)}`,
        ).toBe(200);
      }
    }
  },
);
