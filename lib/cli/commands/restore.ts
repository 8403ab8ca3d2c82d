import { Command } from 'commander';
import { loadBackup } from '@/lib/backup/load-backup';
import { openBackup } from '@/lib/backup/read-backup';
import { dropSealed, isSecretOf, reseal } from '@/lib/backup/reseal';
import { existingSecret } from '@/lib/db/secret';
import { withClient } from '@/lib/db/with-client';
import { reach } from '../open-storage';
import { readSettings } from '../settings';

export function restoreCommand(): Command {
  return new Command('restore')
    .description('fill a new data folder or an empty database from a backup')
    .argument('<file>', 'the backup')
    .option('--lost-secret', 'go on without the old secret, and drop what it protected')
    .addHelpText('after', '\nUnder another secret, give the old one as HOLDPOINT_OLD_SECRET.')
    .action(restore);
}

async function restore(file: string, { lostSecret }: { lostSecret?: boolean }): Promise<void> {
  const { storage } = readSettings(process.env);
  const backup = await openBackup(file);

  const own =
    storage.kind === 'embedded'
      ? (storage.secret ?? existingSecret(storage.folder))
      : storage.secret;
  const old = [own, process.env.HOLDPOINT_OLD_SECRET?.trim()].find(
    (each) => each && isSecretOf(backup.header, each),
  );
  const isSealed = backup.header.deskKey !== null;
  if (isSealed && !old && !lostSecret) {
    throw new Error(
      'This backup was made under another secret. Give that one as HOLDPOINT_OLD_SECRET: it is the old HOLDPOINT_SECRET, or what the file "secret" in the old data folder holds. If it is lost, add --lost-secret. Nothing was changed.',
    );
  }

  // As a server, so that it is refused while one runs on the folder.
  const { connection, secret, release } = await reach(storage, 'server');
  await withClient(connection.url, (client) =>
    loadBackup(client, backup, async (tables) => {
      if (!old) await dropSealed(client, tables);
      else if (old !== secret) await reseal(client, tables, { from: old, to: secret });
    }),
  ).finally(release);

  console.log(`Restored the desk as it was at ${backup.header.madeAt}.`);
  if (isSealed && !old)
    console.log('Its subscriptions and its sources’ credentials are gone. Enter them again.');
  if (old !== secret) console.log('It has a new secret, so everyone must sign in again.');
}
