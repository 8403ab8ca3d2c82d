// Builds `dist/server` (Next's standalone output), `dist/cli` (the command line and the engine) and
// `dist/sdk`.
import { copyFileSync, existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';
import { exitPlainly, run } from './bootstrap/run.js';
import { generateClient } from './generate-client';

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
    entryPoints: { main: 'lib/cli/main.ts', engine: 'lib/db/engine/main.ts' },
    outdir: 'dist/cli',
    bundle: true,
    splitting: true,
    // The rest is bundled, which halves the time that a command takes to start. These read files beside them.
    external: ['@electric-sql/*', '@prisma/client', 'pg-native'],
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
    platform: 'node',
    format: 'esm',
    target: 'node20',
  });
}

/** In a process of its own, so that it runs beside the server's build. */
function buildSdk(): Promise<void> {
  return run(process.execPath, ['--import', 'tsx', 'scripts/build-sdk.ts']);
}

await generateClient()
  .then(() => Promise.all([buildServer(), buildSdk()]))
  .then(buildCli)
  .catch(exitPlainly);
