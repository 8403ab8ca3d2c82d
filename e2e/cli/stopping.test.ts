import { once } from 'node:events';
import { request } from 'node:http';
import { expect, test } from 'vitest';
import { packageRoot } from '@/lib/db/package-root';
import { launch, untilReady, type RunningServer } from '../support/processes';
import { DataFolder, withKey } from './data-folder';

/** Resolves once the server has the request. */
async function openLongPoll(server: RunningServer, key: string) {
  const poll = request(`${server.url}/api/v1/events?after=latest&wait=25`, {
    headers: { authorization: `Bearer ${key}` },
  });
  const answered = once(poll, 'response');
  await once(poll.end(), 'finish');
  await withKey(server, key).get('/events');
  return { answered };
}

function npmStart(folder: DataFolder): Promise<RunningServer> {
  const options = { cwd: packageRoot, env: { HOLDPOINT_DATA: folder.path }, detached: true };
  return untilReady(folder.adopt(launch('npm', ['start', '--', '--port', '0'], options)));
}

const direct = (folder: DataFolder): Promise<RunningServer> => folder.serve({ detached: true });

const ctrlC = (pid: number): boolean => process.kill(-pid, 'SIGINT');
const terminate = (pid: number): boolean => process.kill(pid, 'SIGTERM');
const terminateGroup = (pid: number): boolean => terminate(-pid);

test.each([
  ['holdpoint start', 'Ctrl+C', direct, ctrlC],
  ['holdpoint start', 'SIGTERM to every process', direct, terminateGroup],
  ['npm start', 'Ctrl+C', npmStart, ctrlC],
  ['npm start', 'SIGTERM', npmStart, terminate],
])('%s stops cleanly on %s, answering a long poll first', async (_, __, serve, signal) => {
  const folder = await DataFolder.migrated();
  const server = await serve(folder);
  const { answered } = await openLongPoll(server, await folder.addKey());

  signal(Number(server.child.pid));

  expect(await server.exited).toMatchObject({ code: 0, stderr: '' });
  expect(await answered).toMatchObject([{ statusCode: 200 }]);
  expect(folder.isClosed()).toBe(true);
});

test('the server does not outlive an npm that was killed', async () => {
  const folder = await DataFolder.migrated();
  const server = await npmStart(folder);
  server.child.kill('SIGKILL');
  await server.exited;
  expect(folder.isClosed()).toBe(true);
});
