// Everything in this folder runs before `npm install`, so it is JavaScript without dependencies.
// @ts-check
import { ensureBuilt, hasBuild } from './build.js';
import { exitPlainly } from './run.js';

/**
 * Readies a source checkout for a `holdpoint` command. Only a command that serves replaces an
 * outdated build: the others may be running beside a server that is using it.
 * @param {string | undefined} command
 */
export async function prepareCheckout(command) {
  const serves = command === 'start' || command === 'demo';
  if (serves && process.env.npm_lifecycle_script?.startsWith('exec node scripts/holdpoint.js'))
    stopWithParent();
  if (serves || !hasBuild()) await ensureBuilt().catch(exitPlainly);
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
