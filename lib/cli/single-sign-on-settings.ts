import { personRoles } from '@/lib/core/actor';
import type { SingleSignOn } from '@/lib/core/operation';

type Environment = Record<string, string | undefined>;

export function readSingleSignOn(env: Environment): SingleSignOn | undefined {
  const issuer = env.HOLDPOINT_OIDC_ISSUER?.trim();
  const clientId = env.HOLDPOINT_OIDC_CLIENT_ID?.trim();
  const clientSecret = env.HOLDPOINT_OIDC_CLIENT_SECRET;
  const replacesPasswords = readSwitch(env, 'HOLDPOINT_PASSWORDS') === false;
  if (!issuer && !clientId && !clientSecret && !replacesPasswords) return undefined;

  if (!issuer || !clientId || !clientSecret) {
    throw new Error(
      `${replacesPasswords ? 'Without passwords, signing in' : 'Single sign-on'} takes HOLDPOINT_OIDC_ISSUER, HOLDPOINT_OIDC_CLIENT_ID and HOLDPOINT_OIDC_CLIENT_SECRET.`,
    );
  }
  return {
    issuer: parseIssuer(issuer),
    clientId,
    clientSecret,
    scopes: [
      ...new Set(`openid email profile ${env.HOLDPOINT_OIDC_SCOPES ?? ''}`.match(/[^\s,]+/g)),
    ],
    groupsClaim: env.HOLDPOINT_OIDC_GROUPS_CLAIM?.trim() || 'groups',
    roles: parseRoles(env.HOLDPOINT_OIDC_ROLES ?? ''),
    trustsEmail: readSwitch(env, 'HOLDPOINT_OIDC_TRUST_EMAIL') ?? false,
    replacesPasswords,
  };
}

function readSwitch(env: Environment, name: string): boolean | undefined {
  const value = env[name]?.trim();
  if (!value) return undefined;
  if (/^(on|true|yes|1)$/i.test(value)) return true;
  if (/^(off|false|no|0)$/i.test(value)) return false;
  throw new Error(`${name} must be on or off.`);
}

/** Providers show either the issuer or the address of its configuration. */
function parseIssuer(value: string): string {
  const url = URL.parse(value);
  const isLocal =
    url?.protocol === 'http:' && ['localhost', '127.0.0.1', '[::1]'].includes(url.hostname);
  if (url?.protocol === 'https:' || isLocal)
    return value.replace(/\/(\.well-known\/openid-configuration)?$/, '');
  throw new Error(
    'HOLDPOINT_OIDC_ISSUER must be an https address, such as https://login.example.com.',
  );
}

/** A group's name can hold commas, so one parts entries only before a role. */
const betweenEntries = new RegExp(`[;\\n]|,(?=\\s*(?:${personRoles.join('|')})\\s*=)`, 'i');

function parseRoles(value: string): SingleSignOn['roles'] {
  const entries = value.split(betweenEntries).filter((entry) => entry.trim());
  return entries.map((entry) => {
    const [, name, group] = /^\s*(\w+)\s*=\s*(.*\S)/.exec(entry) ?? [];
    const role = personRoles.find((each) => each === name?.toLowerCase());
    if (role && group) return { role, group };
    throw new Error(
      `HOLDPOINT_OIDC_ROLES must look like "admin=desk-admins; supervisor=support-leads", with roles from ${personRoles.join(', ')}. "${entry.trim()}" does not.`,
    );
  });
}
