import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import Provider from 'oidc-provider';

export interface Account {
  email: string;
  name: string;
  groups: string[];
  email_verified?: boolean;
}

/** A real OpenID provider on loopback. Its login page asks for an account's name alone. */
export async function startIdentityProvider(accounts: Record<string, Account>) {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const issuer = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const state = { logins: 0, loginAgeSeconds: 0 };

  function trust(deskUrl: string): void {
    const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
    const provider = new Provider(issuer, {
      clients: [
        {
          client_id: 'desk',
          client_secret: 'sesame',
          redirect_uris: [`${deskUrl}/api/auth/callback/oidc`],
        },
      ],
      jwks: { keys: [privateKey.export({ format: 'jwk' })] },
      cookies: { keys: ['fictional'] },
      claims: { email: ['email', 'email_verified'], profile: ['name'], groups: ['groups'] },
      features: { devInteractions: { enabled: false } },
      ttl: Object.fromEntries(
        ['AccessToken', 'Grant', 'IdToken', 'Interaction', 'Session'].map((name) => [name, 3600]),
      ),
      findAccount: (_, sub) => ({
        accountId: sub,
        claims: () => ({ sub, email_verified: true, ...accounts[sub] }),
      }),
    });

    const callback = provider.callback();
    server.on('request', async (request, response) => {
      if (!request.url.startsWith('/interaction/')) return callback(request, response);
      if (request.method === 'GET') {
        return response
          .setHeader('content-type', 'text/html')
          .end('<form method="post"><label>Account <input name="account"></label></form>');
      }
      const accountId = new URLSearchParams(await text(request)).get('account');
      const grant = new provider.Grant({ accountId, clientId: 'desk' });
      grant.addOIDCScope('openid email profile groups');
      state.logins += 1;
      const login = { accountId, ts: Math.floor(Date.now() / 1000) - state.loginAgeSeconds };
      await provider.interactionFinished(request, response, {
        login,
        consent: { grantId: await grant.save() },
      });
    });
  }

  const env = {
    HOLDPOINT_OIDC_ISSUER: issuer,
    HOLDPOINT_OIDC_CLIENT_ID: 'desk',
    HOLDPOINT_OIDC_CLIENT_SECRET: 'sesame',
    HOLDPOINT_OIDC_SCOPES: 'groups',
  };
  return { env, state, trust, close: () => server.close().closeAllConnections() };
}
