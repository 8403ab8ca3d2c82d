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

/** Written last, so that an interrupted build does not count. */
const stamp = path.join(root, 'dist/source-digest');
const lock = path.join(root, '.build-lock');

/** @returns {boolean} */
export function hasBuild() {
  return existsSync(stamp);
}

/** Installs and builds, unless that has been done for the source as it is now. */
export async function ensureBuilt() {
  if (isCurrent()) return;
  while (!tryLock()) await delay(250);
  try {
    if (isCurrent()) return;
    await ensureInstalled();
    console.error('Building Holdpoint…');
    const digest = sourceDigest(root);
    rmSync(stamp, { force: true });
    await run(process.execPath, ['--import', 'tsx', 'scripts/build.ts']);
    writeFileSync(stamp, digest);
  } finally {
    rmSync(lock, { force: true });
  }
}

function isCurrent() {
  return hasBuild() && readFileSync(stamp, 'utf8') === sourceDigest(root);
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
