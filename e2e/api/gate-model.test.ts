import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import type { KeyActor, KeyRole } from '@/lib/core/actor';
import { callRoute, type Cast, Play } from '../fixtures/gate-play';
import { rules, steps } from '../fixtures/gate-steps';
import { setUpServerlessDesk } from '../support/serverless-desk';

// For a longer search: MODEL_SEED=7 MODEL_RUNS=500 npx vitest run gate-model --testTimeout 0
const seed = Number(process.env.MODEL_SEED ?? 1);
const numRuns = Number(process.env.MODEL_RUNS ?? 24);

const desk = setUpServerlessDesk('gate model');
let cast: Cast;

async function key(role: KeyRole, scopes: object = {}): Promise<KeyActor> {
  const made = await callRoute(desk.context(), 'POST /keys', {}, { name: role, role, ...scopes });
  return { kind: 'key', ...made.key };
}

beforeAll(async () => {
  const system = desk.context();
  const domain = 'data';
  const owner = await desk.person('dana', 'owner');
  await callRoute(system, 'PUT /domains/{key}', { key: domain }, { owners: [owner.email] });
  for (const [key, { maxAge, failsOpen }] of Object.entries(rules.sources)) {
    const whenMissing = failsOpen ? 'fail_open' : 'fail_closed';
    await callRoute(
      system,
      'PUT /sources/{key}',
      { key },
      { domain, maxAgeSeconds: maxAge, whenMissing },
    );
  }
  for (const [key, policy] of Object.entries(rules.actions)) {
    const irreversible = key === 'cutover';
    await callRoute(system, 'PUT /actions/{key}', { key }, { ...policy, domain, irreversible });
  }
  cast = {
    owner,
    agent: await key('agent'),
    steward: await key('steward', { domains: [domain] }),
    connector: await key('connector', { sources: Object.keys(rules.sources) }),
    executor: await key('executor', { actions: Object.keys(rules.actions) }),
  };
});

test('in any order of events, the gate decides as a simple model does, and holds each blocker once', async () => {
  const seen: Record<string, number> = {};
  const count = (what: string): void => void (seen[what] = (seen[what] ?? 0) + 1);

  const agrees = fc.asyncProperty(steps, async (sequence) => {
    const play = new Play(desk.context(), cast, count);
    try {
      await play.mend();
      for (const { changes, question } of sequence) {
        for (const change of changes) await play.apply(change);
        await play.ask(question);
      }
    } catch (cause) {
      throw new Error(`They part at the last of these steps:\n${play.trace.join('\n')}`, { cause });
    }
  });
  // Shrinking is slow, and must end in time to report what it has.
  const limit = { interruptAfterTimeLimit: numRuns * 6000, markInterruptAsFailure: true };
  await fc.assert(agrees, { seed, numRuns, ...limit });

  const fewerThan = (least: number, all: string[]): string[] =>
    all.filter((what) => (seen[what] ?? 0) < least);
  expect(fewerThan(30, ['allow', 'deny', 'unknown'])).toEqual([]);
  expect(
    fewerThan(1, [
      ...['blocked', 'unsigned', 'missing', 'stale', 'two contents', 'no scopes'],
      ...['repeat', 'overdue', 'mismatch', 'void', 'revoke', 'retract'],
      ...['packet accepted', 'packet refused'],
    ]),
  ).toEqual([]);
});
