import { spawn, type ChildProcess } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import type { Socket } from 'node:net';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { DbConnection } from './client';
import type { Answer, Purpose } from './engine/leases';
import { controlSockets, dial, socketFolder } from './engine/sockets';
import { packageRoot } from './package-root';

export interface EmbeddedDatabase {
  connection: DbConnection;
  /** Resolves, with what to tell the user, if the engine goes away before `release`. */
  lost: Promise<Error>;
  /** When nobody else uses the engine, this waits until it has closed the folder. */
  release(): Promise<void>;
}

const engineArguments = import.meta.url.endsWith('.ts')
  ? ['--import', 'tsx', path.join(packageRoot, 'lib/db/engine/main.ts')]
  : [path.join(packageRoot, 'dist/cli/engine.js')];

/** Joins the engine of a data folder, starting it if none runs. A folder admits one server. */
export async function openEmbedded(folder: string, purpose: Purpose): Promise<EmbeddedDatabase> {
  const sockets = socketFolder(folder);
  const lease = await obtainLease(folder, sockets, purpose);
  const closed = new Promise((resolve) => lease.once('close', resolve));
  let released = false;
  return {
    connection: {
      url: `postgresql://postgres@localhost:5432/postgres?host=${encodeURIComponent(sockets)}&sslmode=disable`,
      poolSize: 1,
    },
    lost: new Promise((resolve) => {
      lease.once('close', () => {
        if (released) return;
        resolve(new Error(`The embedded database in ${folder} stopped. Start Holdpoint again.`));
      });
    }),
    async release() {
      released = true;
      lease.end();
      await closed;
    },
  };
}

async function obtainLease(folder: string, sockets: string, purpose: Purpose): Promise<Socket> {
  const log = path.join(folder, 'engine.log');
  let engine: ChildProcess | undefined;
  for (;;) {
    for (const control of controlSockets(sockets)) {
      const socket = await dial(control);
      const answer = socket && (await ask(socket, purpose));
      if (socket && answer === 'granted') return socket;
      socket?.destroy();
      if (answer === 'refused') {
        throw new Error(
          `Holdpoint is already running on ${folder}. Stop it, or set HOLDPOINT_DATA to another folder.`,
        );
      }
    }
    // An engine exits with 0 when it gave way to another, or was no longer needed.
    if (!engine || engine.exitCode === 0) engine = startEngine(folder, log);
    else if (engine.exitCode !== null || engine.signalCode !== null) {
      throw new Error(`The embedded database could not be opened. The reason is in ${log}.`);
    }
    // Uneven, so that engines which gave way to each other do not meet again.
    await delay(20 + Math.random() * 40);
  }
}

/** Null when the engine exits without answering. */
function ask(socket: Socket, purpose: Purpose): Promise<Answer | null> {
  return new Promise((resolve) => {
    socket.once('data', (data) => resolve(data.toString() === 'granted' ? 'granted' : 'refused'));
    socket.once('close', () => resolve(null));
    socket.write(purpose);
  });
}

function startEngine(folder: string, log: string): ChildProcess {
  // The engine may outlive this process, so it must not hold on to our output.
  const output = openSync(log, 'a', 0o600);
  const engine = spawn(process.execPath, [...engineArguments, folder], {
    cwd: packageRoot,
    stdio: ['ignore', output, output],
  });
  closeSync(output);
  engine.unref();
  return engine;
}
