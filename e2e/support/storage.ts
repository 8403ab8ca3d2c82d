import { createHash, randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { openStorage } from '@/lib/cli/open-storage';
import type { Environment } from '@/lib/cli/settings';
import { migrate, readMigrations } from '@/lib/db/migrate';
import { packageRoot } from '@/lib/db/package-root';
import { withClient } from '@/lib/db/with-client';
import manifest from '@/package.json' with { type: 'json' };

export interface TestStorage {
  /** The variables that lead `holdpoint` to it. */
  env: Environment;
  remove(): Promise<void>;
}

/** The PostgreSQL server to test against, instead of the embedded database. */
export const testDatabaseUrl = process.env.TEST_DATABASE_URL || null;

/** An empty desk's storage, already migrated, of the kind that this run tests. */
export async function freshStorage(): Promise<TestStorage> {
  return testDatabaseUrl
    ? freshDatabase(testDatabaseUrl, await templateDatabase(testDatabaseUrl))
    : freshFolder();
}

export async function freshFolder(): Promise<TestStorage> {
  const folder = await temporaryFolder();
  await fillDataFolder(folder);
  return { env: { HOLDPOINT_DATA: folder }, remove: () => removeFolder(folder) };
}

export function temporaryFolder(): Promise<string> {
  return mkdtemp(path.join(tmpdir(), 'holdpoint-test-'));
}

export function removeFolder(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true, maxRetries: 5 });
}

/** Copies in a migrated, empty database, which is many times quicker than creating one. */
export async function fillDataFolder(folder: string): Promise<void> {
  const source = path.join(await templateFolder(), 'database');
  await cp(source, path.join(folder, 'database'), { recursive: true });
}

function templateDigest(): string {
  const madeFrom = [manifest.dependencies['@electric-sql/pglite'], readMigrations()];
  return createHash('sha256').update(JSON.stringify(madeFrom)).digest('hex').slice(0, 16);
}

export async function templateFolder(): Promise<string> {
  const template = path.join(packageRoot, 'node_modules/.cache/holdpoint', templateDigest());
  if (existsSync(template)) return template;

  await mkdir(path.dirname(template), { recursive: true });
  const folder = await mkdtemp(`${template}-`);
  const storage = await openStorage({ kind: 'embedded', folder, secret: null }, 'command');
  await storage.release();
  // Another run may have got there first.
  await rename(folder, template).catch(() => removeFolder(folder));
  return template;
}

function templateDatabase(serverUrl: string): Promise<string> {
  const name = `holdpoint_template_${templateDigest()}`;
  return withClient(serverUrl, async (server) => {
    // Workers take turns. The lock ends with the connection.
    await server.query('SELECT pg_advisory_lock(hashtext($1))', [name]);
    const { rowCount } = await server.query('SELECT FROM pg_database WHERE datname = $1', [name]);
    if (rowCount) return name;

    const { DATABASE_URL: url = '' } = (await freshDatabase(serverUrl)).env;
    await withClient(url, (client) => migrate(client, readMigrations()));
    await server.query(`ALTER DATABASE ${new URL(url).pathname.slice(1)} RENAME TO ${name}`);
    return name;
  });
}

/** By default it has no tables. */
export async function freshDatabase(
  serverUrl: string,
  template = 'template1',
): Promise<TestStorage> {
  const name = `holdpoint_test_${randomBytes(8).toString('hex')}`;
  const execute = async (sql: string): Promise<void> => {
    await withClient(serverUrl, (client) => client.query(sql));
  };
  await execute(`CREATE DATABASE ${name} TEMPLATE ${template}`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return {
    env: { DATABASE_URL: url.href, HOLDPOINT_SECRET: randomBytes(32).toString('base64url') },
    remove: () => execute(`DROP DATABASE ${name} WITH (FORCE)`),
  };
}
