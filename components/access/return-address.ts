export const ADDRESS_HEADER = 'x-holdpoint-address';

const HERE = 'http://desk.invalid';

export function signInAddress(wanted: string | null): string {
  return !wanted || wanted === '/'
    ? '/sign-in'
    : `/sign-in?${new URLSearchParams({ next: wanted })}`;
}

/** Where to go after signing in: a page of this desk, whatever the link asked for. */
export function returnAddress(next: unknown): string {
  if (typeof next !== 'string' || !URL.canParse(next, HERE)) return '/';
  const { origin, pathname, search } = new URL(next, HERE);
  // "/.//host" is local until its dot is resolved.
  return origin === HERE && /^\/(?!\/)/.test(pathname) ? pathname + search : '/';
}
