// The engine: the one process that has a data folder's PostgreSQL files open. The first command
// that needs it starts it, others share it, and it exits when the last of them has gone.
import path from 'node:path';
import { optimiseWasmLater } from '../optimise-later';
import { claimFolder } from './claim-folder';
import { Leases } from './leases';
import { postgresSocket, socketFolder } from './sockets';

const terminationGraceMs = 5000;

async function runEngine(dataFolder: string): Promise<void> {
  const leases = new Leases();

  // A terminal or a service manager signals the whole group, and the server must finish first.
  process.on('SIGINT', () => {});
  process.on('SIGHUP', () => {});
  process.on('SIGTERM', () => setTimeout(() => leases.end(), terminationGraceMs));

  const sockets = socketFolder(dataFolder);
  if (!(await claimFolder(dataFolder, sockets, leases.control))) return;
  console.log(`${new Date().toISOString()} opened by process ${process.pid}`);

  // Loaded only now, so that an engine that gives way does so at once.
  const { openStore } = await import('./open-store');
  const { PGLiteSocketServer } = await import('@electric-sql/pglite-socket');
  const db = await openStore(path.join(dataFolder, 'database'));
  const server = new PGLiteSocketServer({
    db,
    path: path.join(sockets, postgresSocket),
    maxConnections: 1000,
  });
  await server.start();
  await leases.grantUntilUnused();
  await server.stop();
  await db.close();
}

const [dataFolder] = process.argv.slice(2);
if (!dataFolder) throw new Error('The engine needs a data folder.');
optimiseWasmLater();
await runEngine(dataFolder);
process.exit(0);
