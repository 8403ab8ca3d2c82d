// `npm run bench -- [NAME [ARGUMENT...]]`: runs one benchmark. Without a name it runs all, which
// takes over an hour.
import { runToExit } from '@/lib/cli/run-to-exit';
import { run } from './bootstrap/run.js';

/** Each is the script `bench-NAME.ts` in this folder. */
const names = ['statistics', 'desk', 'review', 'import'];

function runBenchmark(name: string, args: string[]): Promise<void> {
  const script = `scripts/bench-${name}.ts`;
  return run(process.execPath, ['--import', 'tsx', script, ...args], { stdout: 'inherit' });
}

await runToExit(async () => {
  const [chosen, ...args] = process.argv.slice(2);
  if (chosen !== undefined) {
    if (!names.includes(chosen)) throw new Error(`Name one of: ${names.join(' ')}`);
    return runBenchmark(chosen, args);
  }

  for (const name of names) await runBenchmark(name, []);
});
