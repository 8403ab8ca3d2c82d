// Everything in this folder runs before `npm install`, so it is JavaScript without dependencies.
// @ts-check
import path from 'node:path';
import { ensureBuilt, hasBuild, outdated } from './build.js';
import { exitPlainly, root, run } from './run.js';

/**
 * Readies a source checkout for a `holdpoint` command. Only a command that serves replaces an
 * outdated build: the others may be running beside a server that is using it.
 * @param {string | undefined} command
 */
export async function prepareCheckout(command) {
  const asksForHelp = process.argv.some((word) => word === '--help' || word === '-h');
  const serves = (command === 'start' || command === 'demo') && !asksForHelp;
  if (serves && process.env.npm_lifecycle_script?.startsWith('exec node scripts/holdpoint.js'))
    stopWithParent();
  if (serves || !hasBuild()) await ensureBuilt(['programs']).catch(exitPlainly);
  if (!serves || outdated(['server']).length === 0) return;

  const filled = command === 'demo' && fillDemo();
  await ensureBuilt(['server'])
    .finally(() => filled)
    .catch(exitPlainly);
}

/** Takes as long as the server's build, and needs none of it. If it fails, `demo` tries again. */
function fillDemo() {
  const program = path.join(root, 'dist/cli/fill-demo.js');
  return run(process.execPath, [program], { cwd: process.cwd() }).catch(() => {});
}

/** npm passes signals on, except the one that kills it outright. */
function stopWithParent() {
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 100).unref();
}
