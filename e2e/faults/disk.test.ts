import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { chmodSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, type TestContext } from 'vitest';
import { startThrowawayPostgres } from '@/scripts/throwaway-postgres';
import { extractions, pixel, send } from '../fixtures/documents';
import { startDesk, type TestDesk } from '../support/desk';
import {
  fillDataFolder,
  freshDatabase,
  removeFolder,
  temporaryFolder,
  testDatabaseUrl,
} from '../support/storage';

const MEGABYTE = 1024 * 1024;

async function smallDisk({ skip }: TestContext): Promise<string> {
  const folder = await temporaryFolder();
  onTestFinished(() => (spawnSync('umount', ['--lazy', folder]), removeFolder(folder)));
  const { status } = spawnSync('mount', [
    '-t',
    'tmpfs',
    '-o',
    'size=160m',
    'holdpoint-test',
    folder,
  ]);
  skip(status !== 0, 'It takes the right to mount a small disk.');
  chmodSync(folder, 0o755);
  return folder;
}

/** Uploads pages until the disk is full, then frees some of it and looks at what is there. */
async function overflow(desk: TestDesk, disk: string): Promise<void> {
  const agent = await desk.key('agent');
  await send(agent, ...extractions(10, 'scan'));
  const { bavail, bsize } = statfsSync(disk);
  const ballast = path.join(disk, 'ballast');
  writeFileSync(ballast, Buffer.alloc(bavail * bsize - 3 * MEGABYTE));

  const upload = (n: number) =>
    agent.put(`/documents/scan-${n}/file`, Buffer.concat([pixel, randomBytes(2 * MEGABYTE)]));
  let stored = 0;
  let reply = await upload(0);
  while (reply.status === 200) reply = await upload(++stored);
  expect(reply).toMatchObject({
    status: 503,
    body: { code: 'unavailable', detail: expect.stringContaining('disk is full') },
  });

  rmSync(ballast);
  const { db } = desk.context();
  expect([
    await db.file.count(),
    await db.fileChunk.count(),
    await db.event.count({ where: { type: 'document.file_attached' } }),
  ]).toEqual([stored, 3 * stored, stored]);
  expect((await upload(stored)).status).toBe(200);
  expect((await desk.cli(['verify'])).stdout).toContain('The log verifies');
}

test('a full disk under the embedded database is named, and leaves nothing half written', async (context) => {
  const disk = await smallDisk(context);
  await fillDataFolder(disk);
  const desk = await startDesk({
    storage: {
      env: { HOLDPOINT_DATA: disk, HOLDPOINT_LOG_LEVEL: 'silent' },
      remove: async () => {},
    },
  });
  onTestFinished(desk.stop);
  await overflow(desk, disk);
});

test.skipIf(!testDatabaseUrl)('and so is one under PostgreSQL', async (context) => {
  const disk = await smallDisk(context);
  const cluster = await startThrowawayPostgres({ within: disk });
  const desk = await startDesk({
    storage: await freshDatabase(cluster.url),
    env: { HOLDPOINT_LOG_LEVEL: 'silent' },
  });
  onTestFinished(() => desk.stop().then(cluster.crash));
  await overflow(desk, disk);
});
