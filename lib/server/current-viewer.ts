import { cookies, headers } from 'next/headers';
import { cache } from 'react';
import { identifyPerson } from '@/lib/access/identify';
import { hasAdmin, takesPasswords } from '@/lib/access/person';
import { readMe } from '@/lib/access/read-me';
import { me, type Me } from '@/lib/access/schema';
import { readSessionId } from './session-cookie';
import { visitorContext } from './visitor-context';

/** For server components: who has signed in, in the form of `GET /me`. */
export const currentViewer = cache(async (): Promise<Me | null> => {
  const ctx = visitorContext(await headers());
  const sessionId = await readSessionId(ctx, await cookies());
  const actor = sessionId ? await identifyPerson(ctx, sessionId) : null;
  return actor && me.parse(await readMe({ ...ctx, actor }));
});

type SignInSituation = Record<'demo' | 'hasAdmin' | 'passwords' | 'singleSignOn', boolean>;

/** What the sign-in page offers. */
export async function signInSituation(): Promise<SignInSituation> {
  const ctx = visitorContext(await headers());
  return {
    demo: ctx.demo,
    hasAdmin: await hasAdmin(ctx),
    passwords: takesPasswords(ctx),
    singleSignOn: ctx.singleSignOn !== undefined,
  };
}
