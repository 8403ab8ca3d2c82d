import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { loopback } from '@/lib/cli/settings';
import { freePort } from './free-port';

const debianVersions = '/usr/lib/postgresql';

export interface Cluster {
  url: string;
  /** As a crash does: without a checkpoint, so that the next start recovers from the log. */
  crash(): void;
  start(): void;
}

interface ClusterOptions {
  /** Flushes each commit, as a real server does. */
  durable?: boolean;
  /** The folder to make it in. */
  within?: string;
}

/** Starts a PostgreSQL cluster that lasts as long as this process. */
export async function startThrowawayPostgres({
  durable = false,
  within = tmpdir(),
}: ClusterOptions = {}): Promise<Cluster> {
  const folder = mkdtempSync(path.join(within, 'holdpoint-postgres-'));
  const owner = clusterOwner();
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const tool = (name: string, ...args: string[]): void => {
    execFileSync(toolPath(name), args, { ...owner, cwd: folder, stdio: ['ignore', 'ignore', 2] });
  };
  const crash = (): void => {
    if (existsSync(path.join(folder, 'data/postmaster.pid')))
      tool('pg_ctl', 'stop', '-D', 'data', '-m', 'immediate');
  };
  process.once('exit', () => {
    crash();
    rmSync(folder, { recursive: true, force: true });
  });

  const password = randomBytes(16).toString('hex');
  writeFileSync(path.join(folder, 'password'), password);
  const login = ['--username=postgres', '--pwfile=password', '--auth=scram-sha-256'];
  tool('initdb', '-D', 'data', ...login, '--encoding=UTF8', '--locale=C', '--no-sync');

  const port = await freePort();
  // A zone far from UTC shows up any code that relies on the server's.
  const tuning = `-c fsync=${durable} -c max_connections=300 -c timezone=Pacific/Auckland`;
  const settings = `-h ${loopback} -p ${port} -k '' ${tuning}`;
  const start = (): void => tool('pg_ctl', 'start', '-D', 'data', '-l', 'log', '-o', settings);
  start();
  return { url: `postgresql://postgres:${password}@${loopback}:${port}/postgres`, crash, start };
}

/** PostgreSQL refuses to run as root. */
function clusterOwner(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'postgres']));
  return { uid: id('-u'), gid: id('-g') };
}

/** Debian keeps the server's tools off the PATH. */
function toolPath(name: string): string {
  const versions = existsSync(debianVersions) ? readdirSync(debianVersions).sort() : [];
  const installed = versions.map((version) => path.join(debianVersions, version, 'bin', name));
  return installed.findLast((file) => existsSync(file)) ?? name;
}
