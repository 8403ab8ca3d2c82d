import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { z } from 'zod';
import { Desk } from './desk';

/** Named so that they replace nothing of the desk's own. */
export const names = {
  domain: 'example-data',
  launch: 'example-launch-approval',
  cohorts: 'example-cohorts',
  reconciliation: 'example-reconciliation',
  action: 'example-cutover',
};

export type Cast = Record<'connector' | 'steward' | 'executor', Desk>;

const holdpoint = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

/** Declares the policy, and gives each program a key with one role. */
export async function setUp(url: string, owner: string): Promise<Cast> {
  async function connect(role: string, ...scopes: string[]): Promise<Desk> {
    const command = [
      holdpoint,
      'key',
      'add',
      `Migration example ${role}`,
      '--role',
      role,
      ...scopes,
    ];
    const { stdout } = await promisify(execFile)(process.execPath, command);
    return new Desk(url, stdout.trim());
  }

  await fetch(`${url}/api/health`).catch(() => {
    throw new Error(`No desk answers at ${url}. Start one, or set HOLDPOINT_URL.`);
  });
  const { domain, launch, cohorts, reconciliation, action } = names;
  const sources = [launch, cohorts, reconciliation];
  const admin = await connect('admin');
  const declared = await admin.call('PUT', `/domains/${domain}`, { owners: [owner] });
  const [obstacle] = z.object({ warnings: z.array(z.string()) }).parse(declared).warnings;
  if (obstacle) throw new Error(obstacle);

  for (const source of sources) {
    await admin.call('PUT', `/sources/${source}`, {
      domain,
      description: 'Fictional, from the migration example.',
      maxAgeSeconds: 24 * 3600,
    });
  }
  await admin.call('PUT', `/actions/${action}`, {
    domain,
    irreversible: true,
    oncePerCase: true,
    requires: [{ source: launch }, { source: reconciliation, scopesFrom: cohorts }],
  });
  return {
    connector: await connect('connector', ...sources.flatMap((source) => ['--source', source])),
    steward: await connect('steward', '--domain', domain),
    executor: await connect('executor', '--action', action),
  };
}
