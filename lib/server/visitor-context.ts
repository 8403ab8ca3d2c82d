import { anonymousActor } from '@/lib/core/actor';
import type { Context } from '@/lib/core/operation';
import { processWide } from '@/lib/core/process-wide';
import { createDb } from '@/lib/db/client';
import { currentRuntime } from './runtime';

/** The context of a request before its credential is read. */
export function visitorContext(headers: Headers): Context {
  const { database, secret, publicUrl, demo, privateNetworks, singleSignOn } = currentRuntime();
  return {
    db: processWide('db', () => createDb(database)),
    secret,
    url: publicUrl ?? addressedOrigin(headers),
    demo,
    privateNetworks,
    singleSignOn,
    actor: anonymousActor,
    now: new Date(),
  };
}

/** Next fills these headers in from the connection, unless a reverse proxy has set them. */
function addressedOrigin(headers: Headers): string {
  const protocol = headers.get('x-forwarded-proto')?.startsWith('https') ? 'https' : 'http';
  return `${protocol}://${headers.get('x-forwarded-host') ?? headers.get('host')}`;
}
