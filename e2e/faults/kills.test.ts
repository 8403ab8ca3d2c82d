import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import fc from 'fast-check';
import { readSettings } from '@/lib/cli/settings';
import { openDesk, systemContext } from '@/lib/cli/with-desk';
import { startThrowawayPostgres } from '@/scripts/throwaway-postgres';
import { startDesk, type TestDesk } from '../support/desk';
import { hasNginx } from '../support/nginx';
import { restart } from '../support/restart';
import { freshDatabase, freshFolder, testDatabaseUrl } from '../support/storage';
import { startTwoInstances } from '../support/two-instances';
import { KILLS, SEED, TIME_LIMIT } from './size';
import { startTraffic } from './traffic';

/** Kills each victim in turn, at a seeded point of the traffic. */
async function play(desk: TestDesk, victims: (() => unknown)[], beforeComparing = async () => {}) {
  const traffic = await startTraffic(desk);
  const writes = fc.sample(fc.noBias(fc.integer({ min: 5, max: 40 })), {
    seed: SEED,
    numRuns: KILLS,
  });
  for (const [round, amount] of writes.entries()) {
    await traffic.progress(amount);
    await victims[round % victims.length]();
  }
  await beforeComparing();
  const counts = await traffic.finishAndCompare();
  expect(counts.repeated).toBeGreaterThan(0);
  console.log(`${KILLS} kills:`, counts);
}

test('the embedded database loses and doubles nothing', { timeout: TIME_LIMIT }, async () => {
  const desk = await startDesk({
    storage: await freshFolder(),
    env: { HOLDPOINT_LOG_LEVEL: 'error' },
  });
  onTestFinished(desk.stop);

  function killEngine() {
    const log = readFileSync(path.join(desk.env.HOLDPOINT_DATA, 'engine.log'), 'utf8');
    process.kill(Number([...log.matchAll(/opened by process (\d+)/g)].at(-1)[1]), 'SIGKILL');
  }
  const victims = [
    () => restart(desk, 'SIGKILL'),
    () => (killEngine(), desk.server.exited.then(() => restart(desk, 'SIGKILL'))),
    () => (killEngine(), restart(desk, 'SIGKILL')),
  ];
  // The test's own lease ended with the first engine.
  await play(desk, victims, async () => {
    const again = await openDesk(readSettings(desk.env), 'command');
    onTestFinished(again.close);
    desk.context = () => systemContext(again.desk);
  });
});

test.skipIf(!testDatabaseUrl || !hasNginx)(
  'two instances behind nginx lose and double nothing, and outlive their database',
  { timeout: TIME_LIMIT },
  async () => {
    const cluster = await startThrowawayPostgres({ durable: true });
    const desk = await startTwoInstances(await freshDatabase(cluster.url));
    onTestFinished(() => desk.stop().then(cluster.crash));

    async function crashDatabase() {
      cluster.crash();
      const health = await fetch(`${desk.server.url}/api/health`);
      expect([health.status, (await health.json()).code]).toEqual([503, 'unavailable']);
      cluster.start();
    }
    await play(desk, [
      () => restart(desk, 'SIGKILL'),
      crashDatabase,
      () => Promise.all([restart(desk, 'SIGKILL'), restart(desk.second, 'SIGKILL')]),
      () => restart(desk.second, 'SIGKILL'),
    ]);
  },
);
