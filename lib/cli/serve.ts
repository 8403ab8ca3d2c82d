import { collectDefaultMetrics } from 'prom-client';
import { counters } from '@/lib/core/counters';
import { log } from '@/lib/core/log';
import type { Desk } from '@/lib/core/operation';
import { keepTidy } from '@/lib/db/tidy';
import { isLoopback, loopbackNetworks } from '@/lib/network/address-rule';
import { startHousekeeping } from '@/lib/server/housekeeping';
import { publishRuntime } from '@/lib/server/runtime';
import { startTimers } from '@/lib/server/timers';
import { rememberAddress } from './address';
import type { LoadApp } from './built-app';
import { collectGarbageSooner } from './collect-garbage-sooner';
import { observed } from './observe-request';
import type { Settings } from './settings';
import { openWebServer, type Endpoint } from './web-server';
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
  // Next logs every uncaught error. If the log's reader has gone, that is the next error, for ever.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  // Someone at a terminal wants the address and the link to stay in view.
  log.level = settings.logLevel ?? (process.stderr.isTTY ? 'warn' : 'info');

  collectGarbageSooner();

  // The port comes first, as the quickest thing to be refused.
  const server = await openWebServer(endpoint);
  const { origin, port } = server;

  const { desk: opened, storage } = await openDesk(settings, 'server');
  try {
    const { publicUrl, demo, singleSignOn, rateLimits } = settings;
    // A desk that only this machine can reach may call this machine.
    const own = isLoopback(server.address) ? loopbackNetworks : [];
    const privateNetworks = [...settings.privateNetworks, ...own];
    const desk = { ...opened, url: publicUrl ?? origin, privateNetworks };
    rememberAddress(settings, desk.url);
    const { connection: database, secret } = storage;
    publishRuntime({
      database,
      secret,
      publicUrl,
      demo,
      privateNetworks,
      singleSignOn,
      rateLimits,
    });
    const greeting = await welcome(desk);
    // From here on, `console.error` goes to the log.
    const app = await loadApp(server.http, { host: endpoint.host, port });

    collectDefaultMetrics({ register: counters.registry, eventLoopMonitoringPrecision: 100 });
    const chores = [
      startTimers(desk),
      startHousekeeping(desk),
      keepTidy(desk.db, (error) => log.error({ error }, 'Could not tidy the database.')),
    ];
    const stopRequested = stopSignal();
    console.log(`Holdpoint is ready at ${origin}${publicUrl ? ` (${publicUrl})` : ''}${greeting}`);
    server.handleWith(observed(app));

    const failure = await Promise.race([stopRequested, storage.lost]);
    for (const stop of chores) stop();
    if (failure) throw failure;
    await server.close();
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
