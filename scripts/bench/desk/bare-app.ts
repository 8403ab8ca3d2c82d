import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { build } from 'esbuild';
import { launch } from '@/e2e/support/processes';
import type { DbConnection } from '@/lib/db/client';
import { packageRoot } from '@/lib/db/package-root';
import { freePort } from '../../free-port';

/** Within the project, for its packages, and where Git and the linters do not look. */
const folder = path.join(packageRoot, 'test-results/bare-app');
const next = path.join(packageRoot, 'node_modules/.bin/next');
const env = { NEXT_TELEMETRY_DISABLED: '1' };

let built: Promise<void> | undefined;

async function buildApp(): Promise<void> {
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    path.join(folder, 'next.config.mjs'),
    `export default ${JSON.stringify({ turbopack: { root: packageRoot } })}`,
  );
  await build({
    entryPoints: [path.join(import.meta.dirname, 'bare-route.ts')],
    outfile: path.join(folder, 'app/api/v1/insert/route.js'),
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
  });
  const { code, stdout, stderr } = await launch(process.execPath, [next, 'build', folder], { env })
    .exited;
  if (code !== 0) throw new Error(stdout + stderr);
}

export async function startBareApp(
  connection: DbConnection,
): Promise<{ url: string; stop(): Promise<unknown> }> {
  await (built ??= buildApp());
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const { child, exited } = launch(
    process.execPath,
    [next, 'start', folder, '-H', '127.0.0.1', '-p', `${port}`],
    {
      env: { ...env, CONNECTION: JSON.stringify(connection) },
    },
  );
  while (child.exitCode === null && !(await fetch(url).catch(() => null))) await sleep(100);
  return { url, stop: () => (child.kill(), exited) };
}
