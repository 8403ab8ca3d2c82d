import { readFileSync } from 'node:fs';
import type { RequestListener, Server } from 'node:http';
import { createRequire } from 'node:module';
import path from 'node:path';
import { format } from 'node:util';
import { log } from '@/lib/core/log';
import { packageRoot } from '@/lib/db/package-root';
import type { Endpoint } from './web-server';

export type LoadApp = (server: Server, endpoint: Endpoint) => Promise<RequestListener>;

type Config = typeof import('next/dist/server/config');
type StartServer = typeof import('next/dist/server/lib/start-server');

/**
 * Loads Next's standalone output as its own `server.js` does, but into our HTTP server. That
 * script cannot take port 0, answers a busy port with a stack, and waits out every long poll.
 */
export const loadBuiltApp: LoadApp = async (server, { host, port }) => {
  const dir = path.join(packageRoot, 'dist/server');
  const manifest = readFileSync(path.join(dir, '.next/required-server-files.json'), 'utf8');
  const { config }: { config: unknown } = JSON.parse(manifest);
  Object.assign(process.env, {
    NODE_ENV: 'production',
    NEXT_TELEMETRY_DISABLED: '1',
    __NEXT_PRIVATE_STANDALONE_CONFIG: JSON.stringify(config),
  });
  process.chdir(dir);
  console.error = console.warn = logFromLibrary;

  const requireBuilt = createRequire(path.join(dir, 'server.js'));
  requireBuilt('next');
  // Once loaded and cached, the configuration is not announced on stdout.
  const { default: loadConfig }: Config = requireBuilt('next/dist/server/config');
  await loadConfig('phase-production-server', dir, { silent: true });
  const { getRequestHandlers }: StartServer = requireBuilt('next/dist/server/lib/start-server');
  const { requestHandler } = await getRequestHandlers({
    dir,
    port,
    hostname: host,
    server,
    isDev: false,
    onDevServerCleanup: undefined,
    quiet: true,
  });
  return requestHandler;
};

/** Next prints what a page throws, and its message may quote a customer. */
function logFromLibrary(...parts: unknown[]): void {
  const error = parts.find((part) => part instanceof Error);
  const printed = log.isLevelEnabled('debug') ? format(...parts) : undefined;
  log.error({ error, printed }, 'A library reported a fault.');
}
