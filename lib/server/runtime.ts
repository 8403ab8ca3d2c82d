import { storedJson } from '@/lib/core/json';
import type { RateLimits } from '@/lib/core/limits';
import type { SingleSignOn } from '@/lib/core/operation';
import type { DbConnection } from '@/lib/db/client';

/** What the command line has settled by the time it starts the web server. */
export interface Runtime {
  database: DbConnection;
  secret: string;
  /** HOLDPOINT_URL, without a trailing slash. */
  publicUrl: string | null;
  demo: boolean;
  privateNetworks: string[];
  singleSignOn?: SingleSignOn;
  rateLimits?: RateLimits;
}

/** Hands the runtime to the Next server, which is a separate bundle, and to next-auth. */
export function publishRuntime(runtime: Runtime): void {
  process.env.HOLDPOINT_RUNTIME = JSON.stringify(runtime);
  process.env.AUTH_TRUST_HOST = '1';
  if (runtime.publicUrl) process.env.NEXTAUTH_URL = runtime.publicUrl;
  else delete process.env.NEXTAUTH_URL;
}

export function currentRuntime(): Runtime {
  const published = process.env.HOLDPOINT_RUNTIME;
  if (!published) throw new Error('Start the server with "holdpoint start".');
  return storedJson<Runtime>(published);
}
