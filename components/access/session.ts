import { getProviders, signIn, signOut } from 'next-auth/react';
import type { PersonRole } from '@/lib/core/actor';

const NO_ANSWER = 'The server does not answer. Check your connection and try again.';

/** Marks a mutation that replaces the session, during which a refused request is expected. */
export const SESSION_CHANGE = ['session'];

/** Throws an error that is fit to show. */
async function openSession(
  provider: string,
  fields: Record<string, string>,
  refusal: string,
): Promise<void> {
  // Where it cannot find the provider, next-auth leaves the page, and what was typed is lost.
  const providers = await getProviders();
  if (!providers) throw new Error(NO_ANSWER);
  if (!(provider in providers)) throw new Error('Open the demo at the address that it printed.');

  const options = { ...fields, redirect: false, callbackUrl: '/' };
  const result = await signIn(provider, options).catch(() => undefined);
  if (!result) throw new Error(NO_ANSWER);
  if (result.error) throw new Error(result.error === 'CredentialsSignin' ? refusal : result.error);
}

export function signInWithPassword(email: string, password: string): Promise<void> {
  const refusal = 'Wrong email or password. Try again, or ask an admin for a reset link.';
  return openSession('credentials', { email, password }, refusal);
}

export function signInToDemo(role: PersonRole): Promise<void> {
  return openSession('demo', { role }, 'This demo person is disabled. Enable them as the admin.');
}

/** Leaves for the identity provider. With `afresh`, it must ask for a login even if it has one. */
export async function signInAtProvider(
  callbackUrl: string,
  { afresh = false } = {},
): Promise<void> {
  if (!(await getProviders())) throw new Error(NO_ANSWER);
  await signIn('oidc', { callbackUrl }, afresh ? { prompt: 'login', max_age: '0' } : {});
}

export async function closeSession(): Promise<void> {
  await signOut({ redirect: false, callbackUrl: '/' }).catch(() => {
    throw new Error(NO_ANSWER);
  });
}

/**
 * Loads a page afresh, so that nothing cached for one person is shown to the next. It never
 * settles: whatever awaits it stays pending until the page is gone.
 */
export function leaveFor(address: string): Promise<never> {
  window.location.replace(address);
  return new Promise(() => {});
}
