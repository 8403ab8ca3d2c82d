import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { fillDataFolder, removeFolder, temporaryFolder } from '@/e2e/support/storage';
import { openStore } from './open-store';

test('every commit is flushed to the disk, and so are folders at a checkpoint', async () => {
  const folder = await temporaryFolder();
  onTestFinished(() => removeFolder(folder));
  await fillDataFolder(folder);
  const store = path.join(folder, 'database');
  const db = await openStore(store);
  await db.exec('CREATE TABLE notes (n int)');

  const flushed: fs.Stats[] = [];
  const { fsyncSync } = fs;
  vi.spyOn(fs, 'fsyncSync').mockImplementation((descriptor) => {
    flushed.push(fs.fstatSync(descriptor));
    fsyncSync(descriptor);
  });
  const logFolder = path.join(store, 'pg_wal');
  const log = fs.readdirSync(logFolder).map((name) => fs.statSync(path.join(logFolder, name)).ino);

  for (let n = 0; n < 20; n++) {
    flushed.length = 0;
    await db.query('INSERT INTO notes VALUES ($1)', [n]);
    expect(flushed.some(({ ino }) => log.includes(ino))).toBe(true);
  }
  await db.exec('CHECKPOINT');
  expect(flushed.some((stats) => stats.isDirectory())).toBe(true);
  await db.close();
});
