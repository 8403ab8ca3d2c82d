// @ts-check
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { root, run } from './run.js';

/** Installs the locked packages, development ones too, unless they are all there. */
export async function ensureInstalled() {
  if (isInstalled()) return;
  console.error('Installing packages…');
  // No package needs its install script, and Prisma's would download an engine that we never run.
  const options = ['--include=dev', '--include=optional', '--ignore-scripts'];
  // As `prepare`, this inherits the flags of whoever is installing or packing Holdpoint.
  await run('npm', ['ci', ...options, '--no-global', '--no-dry-run', '--prefix', root]);
}

function isInstalled() {
  // npm writes its own record last, so an interrupted install has none.
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([location, { version, optional }]) =>
      location === '' || optional || installed[location]?.version === version,
  );
}

/**
 * @param {string} lockfile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(lockfile) {
  const file = path.join(root, lockfile);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}
