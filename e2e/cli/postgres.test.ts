import { describe, expect, onTestFinished, test } from 'vitest';
import type { Environment } from '@/lib/cli/settings';
import { withClient } from '@/lib/db/with-client';
import { freePort } from '@/scripts/free-port';
import { freshDatabase, testDatabaseUrl } from '../support/storage';
import { DataFolder, expectPlainFailure, withKey } from './data-folder';

const start = ['start', '--port', '0'];
const password = 'never-to-be-printed';

test('an unreachable database is named without its password', async () => {
  const address = `127.0.0.1:${await freePort()}`;
  const env = { DATABASE_URL: `postgres://ada:${password}@${address}/desk`, HOLDPOINT_SECRET: 's' };
  const outcome = await (await DataFolder.unborn()).run(start, { env });
  expectPlainFailure(outcome, `Cannot connect to the database "desk" at ${address}`);
  expect(outcome.stderr).not.toContain(password);
});

describe.skipIf(!testDatabaseUrl)('on a PostgreSQL server', () => {
  async function emptyDatabase(): Promise<Environment & { DATABASE_URL: string }> {
    const { env, remove } = await freshDatabase(testDatabaseUrl);
    onTestFinished(remove);
    return { ...env, DATABASE_URL: String(env.DATABASE_URL) };
  }

  test('instances start together on an empty database, and keep nothing on disk', async () => {
    const env = await emptyDatabase();
    const folder = await DataFolder.unborn();
    const servers = await Promise.all([1, 2, 3].map(() => folder.serve({ env })));
    const { stdout } = await folder.run(['key', 'add', 'Shared', '--role', 'admin'], { env });
    for (const server of servers) {
      expect((await withKey(server, stdout.trim()).get('/events')).status).toBe(200);
    }
    expect(folder.has('.')).toBe(false);
  });

  test('the server carries on after its connections are dropped', async () => {
    const env = await emptyDatabase();
    const { url } = await (await DataFolder.unborn()).serve({ env });
    const health = async (): Promise<number> => (await fetch(`${url}/api/health`)).status;
    expect(await health()).toBe(200);
    await withClient(env.DATABASE_URL, (client) =>
      client.query(`SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
                    WHERE datname = current_database() AND pid <> pg_backend_pid()`),
    );
    await expect.poll(health).toBe(200);
  });

  test('a wrong password is reported without being repeated', async () => {
    const env = await emptyDatabase();
    const url = Object.assign(new URL(env.DATABASE_URL), { username: 'nobody', password });
    const folder = await DataFolder.unborn();
    const outcome = await folder.run(start, { env: { ...env, DATABASE_URL: url.href } });
    expectPlainFailure(outcome, 'Cannot connect');
    expect(outcome.stderr).not.toContain(password);
  });
});
