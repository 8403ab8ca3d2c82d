import type { CookieOption } from 'next-auth';
import { decode } from 'next-auth/jwt';
import type { Desk } from '@/lib/core/operation';
import { deriveKey } from '@/lib/core/seal';

interface CookieJar {
  get(name: string): { value: string } | undefined;
}

export function sessionCookie({ url, demo }: Desk): CookieOption {
  const secure = url.startsWith('https:');
  // Browsers share cookies between ports, and the demo must not sign anyone out of a real desk.
  const name = demo ? 'holdpoint-demo.session-token' : 'next-auth.session-token';
  return {
    name: secure ? `__Secure-${name}` : name,
    options: { httpOnly: true, sameSite: 'lax', path: '/', secure },
  };
}

export function cookieSecret({ secret }: Desk): string {
  return deriveKey(secret, 'sign-in').toString('base64');
}

export async function readSessionId(desk: Desk, cookies: CookieJar): Promise<string | null> {
  const token = cookies.get(sessionCookie(desk).name)?.value;
  const content = await decode({ token, secret: cookieSecret(desk) }).catch(() => null);
  return content?.sub ?? null;
}
