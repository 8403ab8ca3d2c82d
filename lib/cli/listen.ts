import { once } from 'node:events';
import type { Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { loopback } from './settings';

export interface Endpoint {
  host: string;
  port: number;
}

/** Long enough for a write to finish. A long poll is cut, and its caller asks again. */
const closingGraceMs = 1500;

/** Listens, and returns where a browser on this machine finds the server. */
export async function listen(
  server: Server,
  { host, port }: Endpoint,
): Promise<{ origin: string; port: number }> {
  await once(server.listen(port, host), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    throw new Error(
      code === 'EADDRINUSE'
        ? `Port ${port} is already in use. Stop what is using it, or choose another with --port.`
        : `Cannot listen on ${host}, port ${port} (${code}). Choose another --host or --port.`,
    );
  });
  const bound = server.address() as AddressInfo;
  const name = ['0.0.0.0', '::'].includes(bound.address) ? loopback : host;
  const { origin } = new URL(`http://${isIPv6(name) ? `[${name}]` : name}:${bound.port}`);
  return { origin, port: bound.port };
}

export async function closeServer(server: Server): Promise<void> {
  const cutOff = setTimeout(() => server.closeAllConnections(), closingGraceMs);
  await new Promise((resolve) => server.close(resolve));
  clearTimeout(cutOff);
}
