import { constants, existsSync } from 'node:fs';
import { cp, mkdtemp, readdir, rm } from 'node:fs/promises';
import path from 'node:path';
import { openEmbedded } from './embedded';
import { withClient } from './with-client';

const copyName = /^copy-(\d+)-/;

export function hasEmbeddedDatabase(folder: string): boolean {
  return existsSync(path.join(folder, 'database'));
}

/**
 * The embedded database has one session, so a long read would stop the desk. This holds that session
 * only while it copies the files, and gives `work` the address of the copy.
 */
export async function withEmbeddedCopy<Result>(
  folder: string,
  work: (url: string) => Promise<Result>,
): Promise<Result> {
  await removeAbandonedCopies(folder);
  const copy = await mkdtemp(path.join(folder, `copy-${process.pid}-`));
  try {
    await withEngine(folder, (url) =>
      withClient(url, async (client) => {
        await client.query('CHECKPOINT');
        await client.query('BEGIN');
        await cp(path.join(folder, 'database'), path.join(copy, 'database'), {
          recursive: true,
          mode: constants.COPYFILE_FICLONE,
        });
        await client.query('COMMIT');
      }),
    );
    return await withEngine(copy, work);
  } finally {
    await rm(copy, { recursive: true, force: true, maxRetries: 5 });
  }
}

export async function withEngine<Result>(
  folder: string,
  work: (url: string) => Promise<Result>,
): Promise<Result> {
  const { connection, release } = await openEmbedded(folder, 'command');
  try {
    return await work(connection.url);
  } finally {
    await release();
  }
}

/** Those of a process that was killed. */
export async function removeAbandonedCopies(folder: string): Promise<void> {
  for (const name of await readdir(folder)) {
    const owner = copyName.exec(name)?.[1];
    if (owner && !isRunning(Number(owner)))
      await rm(path.join(folder, name), { recursive: true, force: true });
  }
}

function isRunning(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
