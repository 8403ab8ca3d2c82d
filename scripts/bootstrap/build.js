// @ts-check
import {
  existsSync,
  readFileSync,
  readlinkSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { ensureInstalled } from './install.js';
import { root, run } from './run.js';
import { sourceDigest } from './source-digest.js';

/**
 * The command line with the SDK's code, Next's output, and the SDK's type declarations.
 * @typedef {'programs' | 'server' | 'types'} Part
 * @type {Part[]}
 */
export const everyPart = ['programs', 'server', 'types'];

const stamps = {
  programs: path.join(root, 'dist/source-digest'),
  server: path.join(root, 'dist/source-digest-of-server'),
  types: path.join(root, 'dist/source-digest-of-types'),
};
const lock = path.join(root, '.build-lock');

/**
 * @param {Part} [part]
 * @returns {boolean}
 */
export function hasBuild(part = 'programs') {
  return existsSync(stamps[part]);
}

/**
 * Installs and builds, unless that has been done for the source as it is now.
 * @param {Part[]} [parts]
 */
export async function ensureBuilt(parts = everyPart) {
  if (outdated(parts).length === 0) return;
  while (!tryLock()) await delay(250);
  try {
    const needed = outdated(parts);
    if (needed.length > 0) await build(needed);
  } finally {
    rmSync(lock, { force: true });
  }
}

/**
 * @param {Part[]} parts
 * @returns {Part[]}
 */
export function outdated(parts) {
  const digest = sourceDigest(root);
  /** @param {Part} part */
  const isCurrent = (part) => hasBuild(part) && readFileSync(stamps[part], 'utf8') === digest;
  return isCurrent('programs') ? parts.filter((part) => !isCurrent(part)) : parts;
}

/** @param {Part[]} parts */
async function build(parts) {
  await ensureInstalled();
  console.error(`Building Holdpoint (${parts.join(', ')})…`);
  const digest = sourceDigest(root);
  // The other parts are made from the client that the first generates.
  for (const part of parts.includes('programs') ? everyPart : parts)
    rmSync(stamps[part], { force: true });
  await run(process.execPath, ['--import', 'tsx', 'scripts/build.ts', ...parts]);
  // Written last, so that an interrupted build does not count.
  for (const part of parts) writeFileSync(stamps[part], digest);
}

/** Commands that start together build once. The lock is a link whose target is its owner's id. */
function tryLock() {
  try {
    symlinkSync(String(process.pid), lock);
    return true;
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
    if (isAbandoned()) rmSync(lock, { force: true });
    return false;
  }
}

function isAbandoned() {
  try {
    const owner = Number(readlinkSync(lock));
    process.kill(owner, 0);
    // A restarted container gives out the same ids again.
    return owner === process.pid;
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}

/** @param {unknown} error */
function codeOf(error) {
  return /** @type {NodeJS.ErrnoException} */ (error).code;
}
