import { randomUUID } from 'node:crypto';
import { accessSync, constants, lstatSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import path from 'node:path';
import { Command } from 'commander';
import { writeBackup, type Written } from '@/lib/backup/write-backup';
import { count } from '@/lib/core/words';
import { withEmbeddedCopy } from '@/lib/db/embedded-copy';
import { outageOf } from '@/lib/db/outage';
import { withClient } from '@/lib/db/with-client';
import { requireDesk } from '../open-storage';
import { readSettings, type Storage } from '../settings';

export function backupCommand(): Command {
  return new Command('backup')
    .description('write the whole desk into one file, while it runs')
    .argument('<file>', 'where to write it; an earlier one is replaced only by a whole one')
    .action(async (file: string) => {
      const { storage } = readSettings(process.env);
      requireDesk(storage);
      requireWritable(file);

      const { rows, header } = await backUp(storage, file);
      const secret =
        storage.kind === 'embedded' && !storage.secret
          ? path.join(storage.folder, 'secret')
          : 'HOLDPOINT_SECRET';
      console.log(`Wrote ${count(rows, 'row')} to ${file}.`);
      if (header.head) console.log(`The log's head is ${header.head}`);
      console.log(
        `Keep the secret too (${secret}), in another place. The backup does not hold it, and restoring takes it.`,
      );
    });
}

function requireWritable(file: string): void {
  try {
    accessSync(path.dirname(file), constants.W_OK);
  } catch (error) {
    throw new Error(
      `Cannot write in ${path.dirname(file)} (${(error as NodeJS.ErrnoException).code}).`,
    );
  }
  // The rename would replace a device such as /dev/stdout.
  if (lstatSync(file, { throwIfNoEntry: false })?.isFile() === false)
    throw new Error(`${file} is not a plain file. Name one.`);
}

async function backUp(storage: Storage, file: string): Promise<Written> {
  const draft = `${file}.${randomUUID()}.part`;
  const write = (url: string): Promise<Written> =>
    withClient(url, (client) => writeBackup(client, draft, new Date()));
  try {
    const written = await (storage.kind === 'embedded'
      ? withEmbeddedCopy(storage.folder, write)
      : write(storage.url));
    await rename(draft, file);
    return written;
  } catch (error) {
    await rm(draft, { force: true });
    throw outageOf(error) === 'full'
      ? new Error('The disk is full, so no backup was made.')
      : error;
  }
}
