// Every check of the project, ending with one line of totals. Only tests count as passed, but any
// step can count as failed. With --postgres the API, race and browser tests run on a PostgreSQL
// server, and the command-line tests and the demo cover the embedded database.
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { ZodType } from 'zod';
import { findChromium } from '@/e2e/support/chromium';
import { ensureBuilt } from './bootstrap/build.js';
import { run } from './bootstrap/run.js';
import { nothing, playwrightReport, total, vitestReport, withOutcome } from './test-tally';
import type { Tally } from './test-tally';
import { type Cluster, startThrowawayPostgres } from './throwaway-postgres';

type Variables = Record<string, string>;
type Tests = (reportFile: string) => Promise<void>;

const withPostgres = process.argv.includes('--postgres');

const reports = mkdtempSync(path.join(tmpdir(), 'holdpoint-reports-'));
process.once('exit', () => rmSync(reports, { recursive: true }));
const results = new Map<string, Tally>();

async function step(name: string, work: Tests, report?: ZodType<Tally>): Promise<boolean> {
  console.log(`\n── ${name}`);
  const file = path.join(reports, `${name}.json`);
  const start = performance.now();
  const succeeded = await work(file).then(
    () => true,
    (error: Error) => (console.error(error.message), false),
  );
  const counted = existsSync(file) && report?.parse(JSON.parse(readFileSync(file, 'utf8')));
  const seconds = Math.round((performance.now() - start) / 1000);
  results.set(`${name} (${seconds} s)`, withOutcome(counted || nothing, succeeded));
  return succeeded;
}

function tool(name: string, args: string[], env: Variables = {}): Promise<void> {
  return run(process.execPath, [`node_modules/.bin/${name}`, ...args], {
    env: { NODE_ENV: 'test', ...env },
    stdout: 'inherit',
  });
}

/** Takes only the processor time that the tests leave, as when they wait or the last one ends. */
function check(name: string, ...args: string[]): Promise<void> {
  // With more room for young objects, Prettier and ESLint take a sixth less time.
  const node = [process.execPath, '--max-semi-space-size=64'];
  return run('nice', ['-n', '19', ...node, `node_modules/.bin/${name}`, ...args], {
    env: { NODE_ENV: 'test' },
    stdout: 'inherit',
  });
}

let postgres: Promise<Cluster> | undefined;

async function databaseVariables(): Promise<Variables> {
  return withPostgres
    ? { TEST_DATABASE_URL: (await (postgres ??= startThrowawayPostgres())).url }
    : {};
}

async function vitest(file: string): Promise<void> {
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${file}`];
  await tool('vitest', ['run', ...reporters], await databaseVariables());
}

async function playwright(file: string): Promise<void> {
  if (!findChromium()) await installChromium();
  const env = { ...(await databaseVariables()), PLAYWRIGHT_JSON_OUTPUT_FILE: file };
  await tool('playwright', ['test', '--reporter=list,json'], env);
}

async function installChromium(): Promise<void> {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) {
    return tool('playwright', ['install', 'chromium']);
  }
  const env = { DEBIAN_FRONTEND: 'noninteractive' };
  await run('apt-get', ['update'], { env });
  await run('apt-get', ['install', '--yes', '--no-install-recommends', 'chromium-headless-shell'], {
    env,
  });
}

if (await step('Build', () => ensureBuilt())) {
  const checks = Promise.all([
    step('Formatting', () => check('prettier', '--check', '.')),
    step('Lint', () => check('eslint', '--max-warnings', '0')),
    step('Types', () => check('tsc')),
  ]);
  await step('Unit, API and command-line tests', vitest, vitestReport);
  await step('Browser tests', playwright, playwrightReport);
  await checks;
}

console.log();
for (const [name, { failed }] of results) console.log(`${failed ? 'FAIL' : 'ok  '}  ${name}`);
const { passed, failed, skipped } = total([...results.values()]);
if (skipped > 0) console.log(`${skipped} skipped, for want of ../shared/data or of PostgreSQL`);
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
