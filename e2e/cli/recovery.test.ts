import { statSync } from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { lockStaleMs } from '@/lib/db/engine/claim-folder';
import { packageRoot } from '@/lib/db/package-root';
import { launch } from '../support/processes';
import { DataFolder, withKey } from './data-folder';

const kill = (pid: number | undefined): boolean => process.kill(Number(pid), 'SIGKILL');

test('an orphaned engine closes the folder by itself', async () => {
  const folder = await DataFolder.migrated();
  kill((await folder.serve()).child.pid);
  await expect.poll(() => folder.isClosed()).toBe(true);
});

test('a server whose engine has died says so and exits', async () => {
  const folder = await DataFolder.migrated();
  const server = await folder.serve();
  kill(folder.enginePid());
  expect(await server.exited).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^error: The embedded database in .+ stopped\. .+\n$/),
  });
  await folder.addKey();
});

test('a kill while the database is being created does no harm', async () => {
  const folder = await DataFolder.unborn();
  const first = folder.launch(['start', '--port', '0'], { detached: true });
  await vi.waitUntil(() => folder.has('database.new/PG_VERSION'), {
    timeout: 150_000,
    interval: 5,
  });
  process.kill(-Number(first.child.pid), 'SIGKILL');
  await first.exited;
  expect(folder.has('database')).toBe(false);

  const second = await folder.serve();
  expect((await fetch(`${second.url}/api/health`)).status).toBe(200);
});

test('an engine that cannot answer, as in a long query, still keeps a rival out', async () => {
  const folder = await DataFolder.migrated();
  const server = await folder.serve();
  const engine = folder.enginePid();

  process.kill(engine, 'SIGSTOP');
  try {
    const lockAge = (): number => Date.now() - statSync(path.join(folder.path, 'lock')).mtimeMs;
    await expect.poll(lockAge).toBeGreaterThan(lockStaleMs);
    const entry = path.join(packageRoot, 'dist/cli/engine.js');
    const rival = folder.adopt(launch(process.execPath, [entry, folder.path]));
    expect(await rival.exited).toEqual({ code: 0, stdout: '', stderr: '' });
  } finally {
    process.kill(engine, 'SIGCONT');
  }

  expect((await withKey(server, await folder.addKey()).get('/events')).status).toBe(200);
});
