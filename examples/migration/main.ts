import { randomUUID } from 'node:crypto';
import { Gate } from './gate';
import { startService } from './service';
import { names, setUp } from './set-up';
import { tellStory } from './story';

async function main(owner: string | undefined): Promise<void> {
  if (!owner) throw new Error('Name the owner who will sign: npm run example:migration -- EMAIL');

  const { origin } = new URL(process.env.HOLDPOINT_URL || 'http://127.0.0.1:3000');
  const cast = await setUp(origin, owner);
  const ledger = {
    name: 'retail',
    move: `example-move-${randomUUID().slice(0, 8)}`,
    accounts: 12_480,
  };
  const service = await startService(new Gate(cast.executor, names.action), [ledger]);
  await tellStory(cast, service, ledger).finally(service.close);
}

main(process.argv[2]).catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
