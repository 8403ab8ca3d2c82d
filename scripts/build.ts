// Builds the parts that are named, or else all: `dist/cli` (the command line and the engine) with
// `dist/sdk`, `dist/server` (Next's standalone output), and the SDK's types.
import { copyFileSync, existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { build, type BuildOptions } from 'esbuild';
import { everyPart } from './bootstrap/build.js';
import { exitPlainly, run } from './bootstrap/run.js';
import { generateClient } from './generate-client';
import { clearSdk, sdkEntries, sdkFolder } from './sdk-entries';

const forNode: BuildOptions = {
  bundle: true,
  splitting: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
};

async function buildServer(): Promise<void> {
  await run(process.execPath, ['node_modules/.bin/next', 'build'], {
    env: { NODE_ENV: 'production' },
  });
  rmSync('dist/server', { recursive: true, force: true });
  copyTree('.next/standalone', 'dist/server');
  copyTree('.next/static', 'dist/server/.next/static');
  copyTree('public', 'dist/server/public');
}

/** Follows links, which `npm pack` would drop, and leaves out the builder's own `.env` files. */
function copyTree(from: string, to: string): void {
  if (!existsSync(from) || /^\.env(\.|$)/.test(path.basename(from))) return;
  if (statSync(from).isFile()) return copyFileSync(from, to);
  mkdirSync(to, { recursive: true });
  for (const entry of readdirSync(from)) copyTree(path.join(from, entry), path.join(to, entry));
}

async function buildCli(): Promise<void> {
  rmSync('dist/cli', { recursive: true, force: true });
  await build({
    ...forNode,
    entryPoints: {
      main: 'lib/cli/main.ts',
      engine: 'lib/db/engine/main.ts',
      'fill-demo': 'lib/cli/fill-demo.ts',
    },
    outdir: 'dist/cli',
    // The rest is bundled, which halves the time that a command takes to start. These read files beside them.
    external: ['@electric-sql/*', '@prisma/client', 'pg-native'],
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
  });
}

/** With the few pure modules that it shares with the server. */
async function buildSdk(): Promise<void> {
  clearSdk('.js');
  await build({ ...forNode, entryPoints: sdkEntries, outdir: sdkFolder, packages: 'external' });
}

/** In a process of its own, so that it runs beside the server's build. */
function buildSdkTypes(): Promise<void> {
  return run(process.execPath, ['--import', 'tsx', 'scripts/build-sdk-types.ts']);
}

async function buildParts(parts: string[]): Promise<void> {
  if (parts.includes('programs')) {
    await generateClient();
    await Promise.all([buildCli(), buildSdk()]);
  }
  await Promise.all([
    parts.includes('server') && buildServer(),
    parts.includes('types') && buildSdkTypes(),
  ]);
}

const named = process.argv.slice(2);
await buildParts(named.length > 0 ? named : everyPart).catch(exitPlainly);
