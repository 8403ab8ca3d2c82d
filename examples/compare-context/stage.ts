import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { Holdpoint } from 'holdpoint/sdk';
import type { Reconciliation } from './cases';

export const SOURCE = 'reconciliation';
export const ACTION = 'cutover';
const DOMAIN = 'data-integrity';
const OWNER = 'owner@example.com';

const holdpoint = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

export interface Stage {
  steward: Holdpoint;
  executor: Holdpoint;
  /** What the source would answer now, by case. The desk fetches it. */
  records: Map<string, Reconciliation>;
}

/** Runs work against a real desk of its own, in a temporary folder, with the source on loopback. */
export async function onStage<Result>(work: (stage: Stage) => Promise<Result>): Promise<Result> {
  const records: Stage['records'] = new Map();
  const source = createServer((request, response) => {
    const record = records.get(request.url?.slice(1) ?? '');
    response
      .writeHead(record ? 200 : 404)
      .end(JSON.stringify({ ...record, content: { finding: record?.summary } }));
  });
  await once(source.listen(0, '127.0.0.1'), 'listening');

  const folder = await mkdtemp(path.join(tmpdir(), 'holdpoint-compare-'));
  const env = { ...process.env, HOLDPOINT_DATA: folder, DATABASE_URL: '', HOLDPOINT_URL: '' };
  const server = spawn(process.execPath, [holdpoint, 'start', '--port', '0'], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const stopped = once(server, 'close');
  const cli = async (...args: string[]): Promise<string> =>
    (await promisify(execFile)(process.execPath, [holdpoint, ...args], { env })).stdout;

  try {
    const url = await addressIn(server.stdout);
    const connect = async (role: string, ...scopes: string[]): Promise<Holdpoint> =>
      new Holdpoint({ url, key: await cli('key', 'add', role, '--role', role, ...scopes) });
    await cli('user', 'add', OWNER, '--role', 'owner');
    await declarePolicy(await connect('admin'), (source.address() as AddressInfo).port);
    return await work({
      records,
      steward: await connect('steward', '--domain', DOMAIN),
      executor: await connect('executor', '--action', ACTION),
    });
  } finally {
    server.kill();
    source.close().closeAllConnections();
    await stopped;
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

async function addressIn(output: NodeJS.ReadableStream): Promise<string> {
  for await (const line of createInterface(output)) {
    const address = /is ready at (\S+)/.exec(line)?.[1];
    if (!address) continue;
    setImmediate(() => output.resume());
    return address;
  }
  throw new Error('The desk did not start.');
}

async function declarePolicy(admin: Holdpoint, port: number): Promise<void> {
  await admin.request('PUT', `/domains/${DOMAIN}`, { body: { owners: [OWNER] } });
  await admin.request('PUT', `/sources/${SOURCE}`, {
    body: { domain: DOMAIN, url: `http://127.0.0.1:${port}/{case}`, timeoutSeconds: 30 },
  });
  await admin.request('PUT', `/actions/${ACTION}`, {
    body: { domain: DOMAIN, requires: [{ source: SOURCE }] },
  });
}
