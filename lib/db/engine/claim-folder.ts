import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import type { Server } from 'node:net';
import path from 'node:path';
import lockfile from 'proper-lockfile';
import { controlSockets, controlSuffix, dial, postgresSocket } from './sockets';

/** The least that proper-lockfile allows, and about how long a start waits after a crash. */
export const lockStaleMs = 2000;

/**
 * Makes this process the only engine of a data folder, listening on `control`. False means that
 * another engine has it. The claim ends with the process.
 *
 * A lock file alone would not do: it counts as abandoned once its owner stops touching it, and a
 * long query or Ctrl+Z stops that too. A socket answers for exactly as long as its process lives.
 * Each rival listens first and looks second, so two can both give way but never both go on.
 * The lock file then covers an engine whose socket cannot be reached, on another machine.
 */
export async function claimFolder(
  dataFolder: string,
  sockets: string,
  control: Server,
): Promise<boolean> {
  const own = path.join(sockets, randomBytes(5).toString('hex') + controlSuffix);
  await once(control.listen(own), 'listening');
  process.prependOnceListener('exit', () => control.close());

  const others = controlSockets(sockets).filter((socket) => socket !== own);
  for (const other of others) {
    if (await dial(other)) return false;
  }

  await lockfile.lock(dataFolder, {
    lockfilePath: path.join(dataFolder, 'lock'),
    stale: lockStaleMs,
    retries: { retries: 50, factor: 1, minTimeout: 100 },
  });
  for (const leftover of [...others, path.join(sockets, postgresSocket)]) {
    rmSync(leftover, { force: true });
  }
  return true;
}
