// `npm run postgres -- COMMAND...`: runs a command with TEST_DATABASE_URL naming a throwaway
// PostgreSQL server. For example: npm run postgres -- vitest run e2e/races
import { runToExit } from '@/lib/cli/run-to-exit';
import { run } from './bootstrap/run.js';
import { startThrowawayPostgres } from './throwaway-postgres';

await runToExit(async () => {
  const [program, ...args] = process.argv.slice(2);
  if (!program) throw new Error('Name a command: npm run postgres -- vitest run e2e/races');
  const env = { TEST_DATABASE_URL: (await startThrowawayPostgres()).url };
  await run(program, args, { env, stdout: 'inherit' });
});
