import { once } from 'node:events';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { untilReady } from '../support/processes';
import { DataFolder, expectPlainFailure, withKey } from './data-folder';

const start = ['start', '--port', '0'];

test('a first start makes its folder, however deep, and links to the first admin', async () => {
  const folder = await DataFolder.unborn(`my desk/${'deep'.repeat(40)}`);
  const server = await folder.serve({ env: { DATABASE_URL: '', HOLDPOINT_SECRET: '' } });

  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect((await fetch(`${server.url}/api/health`)).status).toBe(200);
  expect(server.output.stdout).toContain(`works once:\n${server.url}/`);
  expect(statSync(folder.path).mode & 0o777).toBe(0o700);
  expect(statSync(path.join(folder.path, 'secret')).mode & 0o777).toBe(0o600);
  expect((await withKey(server, await folder.addKey()).get('/events')).status).toBe(200);
  expect(await server.stop()).toMatchObject({ code: 0, stderr: '' });
});

test('prints no link once an admin can sign in', async () => {
  const folder = await DataFolder.migrated();
  const add = ['user', 'add', 'ada@example.com', '--role', 'admin', '--password-stdin'];
  await folder.run(add, { stdin: 'a long enough password' });
  const server = await folder.serve();
  expect(server.output.stdout).toBe(`Holdpoint is ready at ${server.url}\n`);
});

test("a relative data folder is the user's, and links follow HOLDPOINT_URL", async () => {
  const folder = await DataFolder.migrated();
  const env = { HOLDPOINT_DATA: 'data', HOLDPOINT_URL: 'https://desk.example.com/' };
  const server = await folder.serve({ cwd: path.dirname(folder.path), env });
  expect(folder.has('secret')).toBe(true);
  expect(server.output.stdout).toContain('works once:\nhttps://desk.example.com/');
});

test('a second server on the folder is refused, and the first goes on', async () => {
  const folder = await DataFolder.migrated();
  const first = await folder.serve();
  expectPlainFailure(await folder.run(start), 'already running');
  expect((await fetch(`${first.url}/api/health`)).status).toBe(200);
});

test('the server goes on when nobody reads its log any more', async () => {
  const server = await (await DataFolder.migrated()).serve();
  server.child.stderr?.destroy();

  // Each damaged cookie is logged.
  const headers = { cookie: 'next-auth.session-token=damaged' };
  for (let n = 0; n < 4; n++) {
    expect((await fetch(`${server.url}/api/auth/session`, { headers })).status).toBe(200);
  }
  expect((await server.stop()).code).toBe(0);
});

test('of servers that start together, one runs', async () => {
  const folder = await DataFolder.migrated();
  const rivals = [1, 2, 3].map(() => folder.launch(start));
  const results = await Promise.allSettled(rivals.map(untilReady));
  const losers = rivals.filter((_, index) => results[index]?.status === 'rejected');
  expect(losers).toHaveLength(2);
  for (const { exited } of losers) expectPlainFailure(await exited, 'already running');
});

test('a busy port is refused before anything is created', async () => {
  const occupant = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void occupant.close());
  await once(occupant, 'listening');
  const { port } = occupant.address() as AddressInfo;

  const folder = await DataFolder.unborn();
  expectPlainFailure(await folder.run(['start', '--port', `${port}`]), `Port ${port} is already`);
  expect(folder.has('.')).toBe(false);
});

test.each([
  [['--port', '70000'], 'from 0 to 65535'],
  [['--port', 'http'], 'from 0 to 65535'],
  [['--host', ''], 'Give an address'],
])('refuses %j', async (options, message) => {
  const folder = await DataFolder.unborn();
  expectPlainFailure(await folder.run(['start', ...options]), message);
});

test('a data folder that cannot be one is named', async () => {
  const folder = await DataFolder.unborn();
  writeFileSync(folder.path, '');
  expectPlainFailure(await folder.run(start), `Cannot keep data in ${folder.path}`);
});

test('a damaged database is reported, and not replaced', async () => {
  const folder = await DataFolder.migrated();
  const control = path.join(folder.path, 'database/global/pg_control');
  writeFileSync(control, 'damaged');
  expectPlainFailure(await folder.run(start), 'engine.log');
  expect(readFileSync(control, 'utf8')).toBe('damaged');
});

test('a database opens only with the secret that it was made with', async () => {
  const folder = await DataFolder.migrated();
  await folder.addKey();
  const env = { HOLDPOINT_SECRET: 'another secret, which is long enough to be one' };
  expectPlainFailure(await folder.run(start, { env }), 'HOLDPOINT_SECRET');
});
