import { cpSync, mkdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { packageRoot } from '@/lib/db/package-root';
import { launch, type Outcome } from '../support/processes';
import { removeFolder, temporaryFolder } from '../support/storage';

// The real bin and bootstrap scripts, around a program that builds in a moment: a copy of its source.
const build = `
  import fs from 'node:fs';
  console.log('Output of the build');
  fs.appendFileSync('builds', process.argv.slice(2).join('+') + ' ');
  fs.cpSync('lib', 'dist/cli', { recursive: true });`;

let checkout: string;

function write(name: string, text: string): void {
  mkdirSync(path.dirname(path.join(checkout, name)), { recursive: true });
  writeFileSync(path.join(checkout, name), text);
}

const builds = (): string[] =>
  readFileSync(path.join(checkout, 'builds'), 'utf8').trim().split(' ');

const bin = (command: string, cwd?: string): Promise<Outcome> =>
  launch(process.execPath, [path.join(checkout, 'scripts/holdpoint.js'), command], { cwd }).exited;

beforeEach(async () => {
  const base = await temporaryFolder();
  checkout = path.join(base, 'my checkout');
  write('package.json', '{"type": "module"}');
  write('package-lock.json', '{"packages": {}}');
  write('scripts/build.ts', build);
  write('lib/main.js', "console.log('first')");
  for (const name of ['scripts/holdpoint.js', 'scripts/bootstrap']) {
    cpSync(path.join(packageRoot, name), path.join(checkout, name), { recursive: true });
  }
  symlinkSync(path.join(packageRoot, 'node_modules'), path.join(checkout, 'node_modules'));
  return () => removeFolder(base);
});

test('commands launched together build once, and keep stdout for their own output', async () => {
  const outcomes = await Promise.all([bin('key'), bin('key'), bin('user')]);
  expect(outcomes.map(({ stdout }) => stdout)).toEqual(['first\n', 'first\n', 'first\n']);
  expect(outcomes.map(({ stderr }) => stderr).join('')).toContain('Output of the build');
  expect(builds()).toEqual(['programs']);
});

test('a command runs in the folder that it was called from', async () => {
  write('lib/main.js', "import fs from 'node:fs'; console.log(fs.readdirSync('.').join())");
  expect((await bin('key', path.dirname(checkout))).stdout).toBe('my checkout\n');
});

test('only serving rebuilds, and only after a change', async () => {
  await bin('start');
  expect(await bin('start')).toEqual({ code: 0, stdout: 'first\n', stderr: '' });
  write('lib/main.js', "console.log('second')");
  expect((await bin('key')).stdout).toBe('first\n');
  expect((await bin('start')).stdout).toBe('second\n');
  expect(builds()).toEqual(['programs', 'server', 'programs', 'server']);
});

test('asking for help builds no server, and fills no demo', async () => {
  await launch(process.execPath, [path.join(checkout, 'scripts/holdpoint.js'), 'demo', '--help'])
    .exited;
  expect(builds()).toEqual(['programs']);
});

test('`npm run build` adds what serving left out', async () => {
  await bin('start');
  await launch(process.execPath, [path.join(checkout, 'scripts/bootstrap/npm-build.js')]).exited;
  expect(builds()).toEqual(['programs', 'server', 'types']);
});

test('the demo is filled in its own folder while the server builds, and starts even if that fails', async () => {
  write('lib/fill-demo.js', 'console.log(`Filling in ${process.cwd()}.`); process.exit(1)');
  const folder = path.dirname(checkout);
  const filling = `Filling in ${realpathSync(folder)}.`;
  expect(await bin('demo', folder)).toEqual({
    code: 0,
    stdout: 'first\n',
    stderr: expect.stringContaining(filling),
  });
  expect((await bin('demo', folder)).stderr).toBe('');
});

test.each([
  ['failed', 'process.exit(1)'],
  ['was killed', "process.kill(process.ppid, 'SIGKILL')"],
])('a build that %s is done again', async (_, ending) => {
  write('scripts/build.ts', `${build}\n${ending}`);
  expect((await bin('key')).code).not.toBe(0);
  write('scripts/build.ts', build);
  expect((await bin('key')).stdout).toBe('first\n');
  expect(builds()).toEqual(['programs', 'programs']);
});
