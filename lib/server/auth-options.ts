import type { AuthOptions, User } from 'next-auth';
import credentialsProvider from 'next-auth/providers/credentials';
import { z } from 'zod';
import { identifyPerson } from '@/lib/access/identify';
import { takesPasswords } from '@/lib/access/person';
import {
  SESSION_LIFETIME,
  type SignedIn,
  signInToDemo,
  signInWithPassword,
  signOut,
} from '@/lib/access/sign-in';
import { signInWithProvider } from '@/lib/access/single-sign-on';
import { personRoles } from '@/lib/core/actor';
import { HoldpointError } from '@/lib/core/error';
import { log } from '@/lib/core/log';
import type { Context } from '@/lib/core/operation';
import { SECOND } from '@/lib/core/time';
import { managePerson } from '@/lib/desk/manage-person';
import { oidcProvider } from './oidc-provider';
import { cookieSecret, sessionCookie } from './session-cookie';

/** It is kept in a cookie, which a browser limits to 4 kB once it is encoded. */
const MAX_ADDRESS_LENGTH = 1000;

const passwordFields = z.object({ email: z.string(), password: z.string().max(1000) });
const demoFields = z.object({ role: z.enum(personRoles) });

/** The token's subject is a session's id. Roles are read from the database on each request. */
export function authOptions(ctx: Context, host: string | null): AuthOptions {
  const password = credentialsProvider({
    credentials: { email: { type: 'email' }, password: { type: 'password' } },
    authorize: authorizeWith(passwordFields, (fields) => signInWithPassword(ctx, fields)),
  });
  const demo = credentialsProvider({
    id: 'demo',
    credentials: { role: {} },
    authorize: authorizeWith(demoFields, ({ role }) => signInToDemo(ctx, role)),
  });

  const { singleSignOn } = ctx;

  return {
    secret: cookieSecret(ctx),
    providers: [
      ...(takesPasswords(ctx) ? [password] : []),
      ...(ctx.demo && isLoopback(host) ? [demo] : []),
      ...(singleSignOn ? [oidcProvider(singleSignOn)] : []),
    ],
    logger: {
      error: (code, details) =>
        log.warn(
          { code, error: 'error' in details ? details.error : details },
          'A sign-in failed.',
        ),
      warn: (code) => log.debug({ code }, 'next-auth warns.'),
    },
    session: { strategy: 'jwt', maxAge: SESSION_LIFETIME / SECOND },
    cookies: { sessionToken: sessionCookie(ctx) },
    pages: { signIn: '/sign-in', error: '/sign-in' },
    callbacks: {
      async signIn({ account, profile, user }) {
        if (!singleSignOn || account?.type !== 'oauth') return true;
        const outcome = await signInWithProvider(ctx, singleSignOn, profile, (tx, { id }, roles) =>
          managePerson(tx, { id, roles }),
        ).catch((error: unknown) => {
          log.error({ error }, 'Could not open a session.');
          return 'failed';
        });
        if (typeof outcome === 'string') return `/sign-in?error=${outcome}`;
        // next-auth makes the token's subject of this.
        user.id = outcome.sessionId;
        return true;
      },
      // next-auth's own throws on an address that it cannot parse, or put in a header.
      redirect({ url, baseUrl }) {
        const target = URL.parse(url, baseUrl);
        const isOwn = target?.origin === baseUrl && target.href.length <= MAX_ADDRESS_LENGTH;
        return isOwn ? target.href : baseUrl;
      },
      async session({ session, token }) {
        const person = token.sub ? await identifyPerson(ctx, token.sub) : null;
        return {
          ...session,
          user: person ? { name: person.name, email: person.email } : undefined,
        };
      },
    },
    events: {
      async signOut({ token }) {
        if (token?.sub) await signOut(ctx, token.sub);
      },
    },
  };
}

/** The demo listens on loopback only. This also keeps out a site whose name is pointed there. */
function isLoopback(host: string | null): boolean {
  return /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i.test(host ?? '');
}

function authorizeWith<Fields>(
  schema: z.ZodType<Fields>,
  signIn: (fields: Fields) => Promise<SignedIn | null>,
): (form: unknown) => Promise<User | null> {
  return async (form) => {
    const fields = schema.safeParse(form).data;
    try {
      const signedIn = fields && (await signIn(fields));
      return signedIn
        ? { id: signedIn.sessionId, name: signedIn.name, email: signedIn.email }
        : null;
    } catch (error) {
      // next-auth shows the visitor whatever is thrown here.
      if (error instanceof HoldpointError) throw error;
      log.error({ error }, 'Could not check a sign-in.');
      throw new Error('The server could not check your sign-in. Try again in a moment.');
    }
  };
}
