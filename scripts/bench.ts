// `npm run bench -- [NAME [ARGUMENT...]]`: runs one benchmark. Without a name, it runs those that
// need no build and take a minute or two.
import { runToExit } from '@/lib/cli/run-to-exit';
import { run } from './bootstrap/run.js';

/** Each is the script `bench-NAME.ts` in this folder. */
const benchmarks = [
  { name: 'statistics', isQuick: true },
  { name: 'import', isQuick: false },
  { name: 'review', isQuick: false },
];

function runBenchmark(name: string, args: string[]): Promise<void> {
  const script = `scripts/bench-${name}.ts`;
  return run(process.execPath, ['--import', 'tsx', script, ...args], { stdout: 'inherit' });
}

await runToExit(async () => {
  const [chosen, ...args] = process.argv.slice(2);
  const names = benchmarks.map(({ name }) => name);
  if (chosen !== undefined) {
    if (!names.includes(chosen)) throw new Error(`Name one of: ${names.join(' ')}`);
    return runBenchmark(chosen, args);
  }

  for (const { name, isQuick } of benchmarks) {
    if (isQuick) await runBenchmark(name, []);
    else console.log(`Not run, as it is slow and needs a build: npm run bench -- ${name}`);
  }
});
