import { once } from 'node:events';
import { request } from 'node:http';
import { describe, expect, test } from 'vitest';
import { packageRoot } from '@/lib/db/package-root';
import { launch, untilReady, type RunningServer } from '../support/processes';
import { DataFolder, withKey } from './data-folder';

/** Resolves once the server has the request. `cut` resolves if the poll is never answered. */
async function openLongPoll(
  server: RunningServer,
  key: string,
): Promise<{ cut: Promise<unknown> }> {
  const client = withKey(server, key);
  const { body } = await client.get<{ nextCursor: string }>('/events');
  const poll = request(`${server.url}/api/v1/events?after=${body.nextCursor}&wait=25`, {
    headers: { authorization: `Bearer ${key}` },
  });
  const cut = once(poll, 'error');
  await once(poll.end(), 'finish');
  await client.get('/events');
  return { cut };
}

function npmStart(folder: DataFolder): Promise<RunningServer> {
  const options = { cwd: packageRoot, env: { HOLDPOINT_DATA: folder.path }, detached: true };
  return untilReady(folder.adopt(launch('npm', ['start', '--', '--port', '0'], options)));
}

const direct = (folder: DataFolder): Promise<RunningServer> => folder.serve({ detached: true });

describe.each([
  ['holdpoint start', direct],
  ['npm start', npmStart],
])('%s', (_, serve) => {
  test.each([
    ['Ctrl+C', (pid: number) => process.kill(-pid, 'SIGINT')],
    ['SIGTERM', (pid: number) => process.kill(pid, 'SIGTERM')],
    ['SIGTERM to every process', (pid: number) => process.kill(-pid, 'SIGTERM')],
  ])('stops cleanly on %s, without waiting out a long poll', async (_, signal) => {
    const folder = await DataFolder.migrated();
    const server = await serve(folder);
    const { cut } = await openLongPoll(server, await folder.addKey());

    signal(Number(server.child.pid));

    expect(await server.exited).toMatchObject({ code: 0, stderr: '' });
    expect(await cut).toMatchObject([{ code: 'ECONNRESET' }]);
    expect(folder.isClosed()).toBe(true);
  });
});

test('the server does not outlive an npm that was killed', async () => {
  const folder = await DataFolder.migrated();
  const server = await npmStart(folder);
  server.child.kill('SIGKILL');
  await server.exited;
  expect(folder.isClosed()).toBe(true);
});
