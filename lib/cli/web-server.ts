import { once } from 'node:events';
import { createServer, type RequestListener, type Server, type ServerResponse } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { stopping } from '@/lib/core/stopping';
import { loopback } from './settings';

export interface Endpoint {
  host: string;
  port: number;
}

export interface WebServer {
  http: Server;
  /** Where a browser on this machine finds it. */
  origin: string;
  /** The IP address that it listens on. */
  address: string;
  port: number;
  /** Requests wait until this is called. */
  handleWith(app: RequestListener): void;
  /** Answers long polls at once, and lets other requests finish. */
  close(): Promise<void>;
}

/** Less than the ten seconds after which Docker kills. */
const closingGraceMs = 5000;

export async function openWebServer(endpoint: Endpoint): Promise<WebServer> {
  let handleWith: WebServer['handleWith'] = () => {};
  const app = new Promise<RequestListener>((resolve) => (handleWith = resolve));
  const unfinished = new Set<ServerResponse>();
  let onFinished = (): void => {};

  const http = createServer((request, response) => {
    unfinished.add(response);
    response.once('close', () => {
      unfinished.delete(response);
      onFinished();
    });
    void app.then((handle) => handle(request, response));
  });
  // Longer than the minute for which proxies keep a connection, or they would reuse a closed one.
  http.keepAliveTimeout = 65_000;

  async function close(): Promise<void> {
    for (const response of unfinished) response.shouldKeepAlive = false;
    // Browsers open connections ahead of need, and Node would wait for a request on each.
    onFinished = () => {
      if (unfinished.size === 0) http.closeAllConnections();
    };
    const closed = once(http.close(), 'close');
    const cutOff = setTimeout(() => http.closeAllConnections(), closingGraceMs);
    stopping.abort();
    onFinished();
    await closed;
    clearTimeout(cutOff);
  }

  return { http, ...(await listen(http, endpoint)), handleWith, close };
}

async function listen(http: Server, { host, port }: Endpoint) {
  await once(http.listen(port, host), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    throw new Error(
      code === 'EADDRINUSE'
        ? `Port ${port} is already in use. Stop what is using it, or choose another with --port.`
        : `Cannot listen on ${host}, port ${port} (${code}). Choose another --host or --port.`,
    );
  });
  const bound = http.address() as AddressInfo;
  const name = ['0.0.0.0', '::'].includes(bound.address) ? loopback : host;
  const { origin } = new URL(`http://${isIPv6(name) ? `[${name}]` : name}:${bound.port}`);
  return { origin, address: bound.address, port: bound.port };
}
