import { prepareDesk } from '@/lib/access/prepare-desk';
import { systemActor } from '@/lib/core/actor';
import type { Context, Desk } from '@/lib/core/operation';
import { createDb, type Db } from '@/lib/db/client';
import type { Purpose } from '@/lib/db/engine/leases';
import { deskAddress } from './address';
import { openStorage, type OpenStorage } from './open-storage';
import { readSettings, type Settings } from './settings';

export interface OpenDesk {
  desk: Desk & { db: Db };
  storage: OpenStorage;
  close(): Promise<void>;
}

export function systemContext<Base extends Desk>(desk: Base): Base & Context {
  return { ...desk, actor: systemActor, now: new Date() };
}

/** Opens the database, migrates it and checks the secret. The caller must `close`. */
export async function openDesk(settings: Settings, purpose: Purpose): Promise<OpenDesk> {
  const storage = await openStorage(settings.storage, purpose);
  const db = createDb(storage.connection);
  const { demo, privateNetworks, singleSignOn } = settings;
  const desk = {
    db,
    secret: storage.secret,
    url: deskAddress(settings),
    demo,
    privateNetworks,
    singleSignOn,
  };
  const close = async (): Promise<void> => {
    await db.$disconnect();
    await storage.release();
  };
  try {
    await prepareDesk(systemContext(desk));
    return { desk, storage, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Runs a command's work on the desk that the environment names, whether or not it is serving. */
export async function withDesk<Result>(
  work: (ctx: Context & { db: Db }) => Promise<Result>,
): Promise<Result> {
  const { desk, close } = await openDesk(readSettings(process.env), 'command');
  try {
    return await work(systemContext(desk));
  } finally {
    await close();
  }
}
