import { scryptSync } from 'node:crypto';
import { createKey } from '@/lib/access/keys';
import { insertPerson } from '@/lib/access/add-person';
import { readSettings, type Environment } from '@/lib/cli/settings';
import { openDesk, systemContext } from '@/lib/cli/with-desk';
import type { KeyActor, KeyRole, PersonActor, PersonRole } from '@/lib/core/actor';
import type { Context } from '@/lib/core/operation';
import type { Db } from '@/lib/db/client';
import { transact } from '@/lib/events/transact';
import { httpClient, type HttpClient } from './http-client';
import { holdpoint, startServer, type Outcome, type RunOptions } from './processes';
import type { RunningServer } from './processes';
import { sessionCookie, type Credentials } from './session';
import { freshStorage, type TestStorage } from './storage';

export interface TestKey extends HttpClient {
  id: string;
  name: string;
  /** The key itself. */
  token: string;
  actor: KeyActor;
}

export interface TestPerson extends HttpClient, Credentials {
  id: string;
  name: string;
  /** The server that they are signed in to, and their `Cookie` header for it. */
  url: string;
  cookie: string;
  actor: PersonActor;
}

type KeyOptions = Partial<Pick<KeyActor, 'name' | 'domains' | 'sources' | 'actions'>>;
type PersonOptions = Partial<Pick<PersonActor, 'name' | 'email'>>;

export interface TestDesk {
  url: string;
  /** The variables that lead another `holdpoint` process to this desk's database. */
  env: Environment;
  server: RunningServer;
  anonymous: HttpClient;
  key(role: KeyRole, options?: KeyOptions): Promise<TestKey>;
  /** A new person, signed in. */
  person(roles: PersonRole | PersonRole[], options?: PersonOptions): Promise<TestPerson>;
  cli(args: string[], options?: RunOptions): Promise<Outcome>;
  /** For calling an operation directly. By default the system acts, now. */
  context(overrides?: Partial<Pick<Context, 'actor' | 'now'>>): Context & { db: Db };
  stop(): Promise<void>;
}

interface DeskOptions {
  env?: Environment;
  /** The desk takes it over, and removes it when it stops. */
  storage?: TestStorage;
  /** Puts a proxy before the server, and gives the address that all callers then use. */
  behind?(server: RunningServer): Promise<string>;
}

/** Runs the built server on a database of its own, by default an empty one. */
export async function startDesk(options: DeskOptions = {}): Promise<TestDesk> {
  const storage = options.storage ?? (await freshStorage());
  const env = { ...storage.env, ...options.env };
  const server = await startServer({ env }).catch(async (error) => {
    await storage.remove();
    throw error;
  });
  const url = (await options.behind?.(server)) ?? server.url;
  const { desk, close } = await openDesk({ ...readSettings(env), publicUrl: url }, 'command');
  const context: TestDesk['context'] = (overrides) => ({ ...systemContext(desk), ...overrides });
  let made = 0;

  // What the server logs is the only account of a 500. A test that sets the level expects some.
  if (!env.HOLDPOINT_LOG_LEVEL)
    server.child.stderr?.on('data', (text: string) => process.stderr.write(text));

  return {
    url,
    env,
    server,
    context,
    anonymous: httpClient(url),
    key: (role, options) => makeKey(context(), role, { name: `${role} ${++made}`, ...options }),
    person: (roles, options) =>
      makePerson(context(), [roles].flat(), {
        name: `Person ${++made}`,
        email: `person-${made}@example.com`,
        ...options,
      }),
    cli: (args, options) =>
      holdpoint(args, { ...options, env: { HOLDPOINT_URL: url, ...env, ...options?.env } }).exited,
    async stop() {
      await close();
      await server.stop();
      await storage.remove();
    },
  };
}

async function makeKey(
  ctx: Context,
  role: KeyRole,
  options: KeyOptions & { name: string },
): Promise<TestKey> {
  const input = { role, domains: [], sources: [], actions: [], ...options };
  const { key, token } = await createKey(ctx, input);
  const { id, name } = key;
  const client = httpClient(ctx.url, { authorization: `Bearer ${token}` });
  return { ...client, id, name, token, actor: { kind: 'key', id, ...input } };
}

const password = 'a long enough test password';
/** A stored hash names its own cost. The real one would take minutes over a run's sign-ins. */
const derived = scryptSync(password, 'salt', 32, { N: 16, r: 8, p: 1 }).toString('base64');
const hash = `scrypt$16$8$1$salt$${derived}`;

async function makePerson(
  ctx: Context,
  roles: PersonRole[],
  { name, email }: Required<PersonOptions>,
): Promise<TestPerson> {
  const { url, now } = ctx;
  const { id } = await transact(ctx, (tx) => insertPerson(tx, { email, name, roles }, hash));
  const cookie = await sessionCookie(url, { email, password });
  const actor: PersonActor = { kind: 'person', id, name, email, roles, signedInAt: now };
  const client = httpClient(url, { cookie, origin: url });
  return { ...client, id, name, email, password, url, cookie, actor };
}
