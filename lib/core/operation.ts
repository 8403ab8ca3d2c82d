import type { Queries } from '@/lib/db/client';
import type { Actor, PersonActor, PersonRole } from './actor';
import { HoldpointError } from './error';
import { type Permission, requirePermission } from './permissions';

/** One deployment. */
export interface Desk {
  db: Queries;
  secret: string;
  /** The address that links are made with, without a trailing slash. */
  url: string;
  demo: boolean;
  /** Those that the server may call, such as 10.0.0.0/8. */
  privateNetworks: string[];
  singleSignOn?: SingleSignOn;
}

/** An OpenID Connect provider. */
export interface SingleSignOn {
  issuer: string;
  clientId: string;
  clientSecret: string;
  scopes: string[];
  groupsClaim: string;
  /** With none, admins add people and give them roles on the desk. */
  roles: { role: PersonRole; group: string }[];
  /** For a provider that does not say whether it has verified an address. */
  trustsEmail: boolean;
  replacesPasswords: boolean;
}

/** Who is acting, and when. Operations never read the clock, so a test can choose the time. */
export interface Context extends Desk {
  actor: Actor;
  now: Date;
  /** Where time is really passing: for a decision that has had to wait for its locks. */
  clock?: () => Date;
  /** Ends a wait when its caller has gone. */
  signal?: AbortSignal;
}

export interface Operation<Input, Output> {
  (ctx: Context, input: Input): Promise<Output>;
  permission: Permission;
}

/** The unit that HTTP, the command line and the demo all call, with input already parsed. */
export function operation<Input = void, Output = unknown>(
  permission: Permission,
  run: (ctx: Context, input: Input) => Promise<Output>,
): Operation<Input, Output> {
  const guarded = async (ctx: Context, input: Input): Promise<Output> => {
    requirePermission(ctx.actor, permission);
    return run(ctx, input);
  };
  return Object.assign(guarded, { permission });
}

/** For decisions, which carry a person's name: not even the system may make them. */
export function actingPerson({ actor }: Context): PersonActor {
  if (actor.kind === 'person') return actor;
  throw new HoldpointError('forbidden', 'Only a person who has signed in can do this.');
}
