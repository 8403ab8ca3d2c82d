import type { TokenSet } from 'openid-client';
import type { OAuthConfig } from 'next-auth/providers/oauth';
import { PROVIDER_SESSION_LIFETIME } from '@/lib/access/single-sign-on';
import type { SingleSignOn } from '@/lib/core/operation';
import { SECOND } from '@/lib/core/time';

export function oidcProvider({
  issuer,
  clientId,
  clientSecret,
  scopes,
}: SingleSignOn): OAuthConfig<{ sub: string }> {
  return {
    id: 'oidc',
    name: 'single sign-on',
    type: 'oauth',
    wellKnown: `${issuer}/.well-known/openid-configuration`,
    clientId,
    clientSecret,
    idToken: true,
    checks: ['pkce', 'state', 'nonce'],
    // With max_age, the provider must say when the person last logged in (OIDC Core 3.1.2.1).
    authorization: {
      params: { scope: scopes.join(' '), max_age: PROVIDER_SESSION_LIFETIME / SECOND },
    },
    // Providers differ in which of the two holds the address and the groups.
    userinfo: {
      async request({ client, tokens }) {
        const tokenSet = tokens as TokenSet;
        const extra = client.issuer.metadata.userinfo_endpoint
          ? await client.userinfo(tokenSet)
          : {};
        const signed = tokenSet.claims();
        return { ...extra, ...signed, auth_time: signed.auth_time };
      },
    },
    profile: ({ sub }) => ({ id: sub }),
  };
}
