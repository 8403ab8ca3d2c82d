import { createServer, type RequestListener } from 'node:http';
import type { Desk } from '@/lib/core/operation';
import { keepTidy } from '@/lib/db/tidy';
import { startHousekeeping } from '@/lib/server/housekeeping';
import { publishRuntime } from '@/lib/server/runtime';
import { rememberAddress } from './address';
import type { LoadApp } from './built-app';
import { closeServer, listen, type Endpoint } from './listen';
import type { Settings } from './settings';
import { openDesk } from './with-desk';

export interface Service {
  settings: Settings;
  endpoint: Endpoint;
  loadApp: LoadApp;
  /** Runs before the first request is answered, and gives what to print below the address. */
  welcome(desk: Desk): Promise<string>;
}

/** Serves until asked to stop. Throws if it cannot start, or if the embedded database is lost. */
export async function serve({ settings, endpoint, loadApp, welcome }: Service): Promise<void> {
  // The port comes first, as the quickest thing to be refused. Early requests wait for the app.
  let admit: (app: RequestListener) => void = () => {};
  const admitted = new Promise<RequestListener>((resolve) => (admit = resolve));
  const server = createServer((request, response) => {
    void admitted.then((app) => app(request, response));
  });
  // Longer than the minute for which proxies keep a connection, or they would reuse a closed one.
  server.keepAliveTimeout = 65_000;
  const { origin, port } = await listen(server, endpoint);

  const { desk: opened, storage } = await openDesk(settings, 'server');
  try {
    const { publicUrl, demo } = settings;
    const desk = { ...opened, url: publicUrl ?? origin };
    rememberAddress(settings, desk.url);
    publishRuntime({ database: storage.connection, secret: desk.secret, publicUrl, demo });
    const app = await loadApp(server, { host: endpoint.host, port });
    const greeting = await welcome(desk);

    const chores = [startHousekeeping(desk), keepTidy(desk.db)];
    const stopRequested = stopSignal();
    console.log(`Holdpoint is ready at ${origin}${publicUrl ? ` (${publicUrl})` : ''}${greeting}`);
    admit(app);

    const failure = await Promise.race([stopRequested, storage.lost]);
    for (const stop of chores) stop();
    if (failure) throw failure;
    await closeServer(server);
  } finally {
    await storage.release();
  }
}

/** The handlers stay, because Ctrl+C under npm arrives twice: from the terminal and from npm. */
function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve());
  });
}
