import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openStorage } from '@/lib/cli/open-storage';
import { readSettings } from '@/lib/cli/settings';
import { openDesk } from '@/lib/cli/with-desk';
import { migrate, readMigrations } from '@/lib/db/migrate';
import { withClient } from '@/lib/db/with-client';
import { brokenLinks } from '../support/broken-links';
import { httpClient } from '../support/http-client';
import { startServer } from '../support/processes';
import { freshStorage } from '../support/storage';

// Each folder is a fictional desk as a release wrote it, named for that release's last migration:
// its rows from `pg_dump --data-only --column-inserts`, and what that release answered about them.
const stored = path.join(import.meta.dirname, '../fixtures/stored');

test.each(readdirSync(stored))('a desk that was stored at %s opens whole', async (last) => {
  const read = (name) => readFileSync(path.join(stored, last, name), 'utf8');
  const { secret, auditorKey, answers } = JSON.parse(read('answers.json'));
  const place = await freshStorage();
  const env = { ...place.env, HOLDPOINT_SECRET: secret, HOLDPOINT_URL: 'http://desk.example' };

  const storage = await openStorage(readSettings(env).storage, 'command');
  await withClient(storage.connection.url, async (client) => {
    await client.query('DROP SCHEMA public CASCADE; CREATE SCHEMA public');
    await migrate(
      client,
      readMigrations().filter(({ name }) => name <= last),
    );
    await client.query(read('rows.sql'));
  });
  await storage.release();

  const server = await startServer({ env });
  const { desk, close } = await openDesk(readSettings(env), 'command');
  onTestFinished(async () => {
    await close();
    await server.stop();
    await place.remove();
  });

  const auditor = httpClient(server.url, { authorization: `Bearer ${auditorKey}` });
  for (const [route, answer] of Object.entries(answers)) {
    expect((await auditor.get(route)).body, route).toMatchObject(answer);
  }
  expect(await brokenLinks(desk.db)).toEqual([]);

  expect((await auditor.get('/cases/decided/context')).body).toContain('> Refund a part.');
  const found = async () => (await auditor.get('/escalations?q=mon colis')).body.items;
  await expect.poll(found).toMatchObject([{ case: 'held' }]);
  expect((await auditor.get('/policy-gaps')).body.items).toMatchObject([
    { answer: 'Refund a part.' },
  ]);
});
