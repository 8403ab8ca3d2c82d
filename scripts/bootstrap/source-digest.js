// @ts-check
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';

const sources = [
  ...['app', 'components', 'lib', 'prisma', 'public'],
  ...['scripts/build.ts', 'scripts/build-sdk-types.ts', 'scripts/sdk-entries.ts'],
  ...['proxy.ts', 'next.config.js', 'postcss.config.js'],
  ...['package-lock.json', 'tsconfig.json'],
];
const notBuiltFrom = /^lib\/db\/generated$|\.test\.tsx?$/;

/**
 * A digest of everything that the build is made from. It goes by content, because Git changes
 * files' times freely.
 * @param {string} root
 * @returns {string}
 */
export function sourceDigest(root) {
  const hash = createHash('sha256');
  /** @param {string} name */
  const add = (name) => {
    const file = path.join(root, name);
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats || notBuiltFrom.test(name)) return;
    if (stats.isFile()) hash.update(`${name}\0${stats.size}\0`).update(readFileSync(file));
    else for (const entry of readdirSync(file).sort()) add(`${name}/${entry}`);
  };
  sources.forEach(add);
  return hash.digest('hex');
}
