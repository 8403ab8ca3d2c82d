import { NextResponse, type NextRequest } from 'next/server';
import { ADDRESS_HEADER } from '@/components/access/return-address';
import { contentSecurityPolicy, NONCE_HEADER } from '@/lib/server/content-security-policy';

export function proxy(request: NextRequest): NextResponse {
  // Next answers 500 to a path that it cannot decode, such as a case key typed with a bare "%".
  if (!canDecode(request.nextUrl.pathname)) {
    const address = request.nextUrl.clone();
    address.pathname = address.pathname.replaceAll('%', '%25');
    return NextResponse.redirect(address);
  }

  const nonce = crypto.randomUUID();
  const policy = { 'Content-Security-Policy': contentSecurityPolicy(nonce) };
  const headers = new Headers(request.headers);
  // A layout cannot see its address, and needs it to bring a visitor back after signing in.
  headers.set(ADDRESS_HEADER, request.nextUrl.pathname + request.nextUrl.search);
  headers.set(NONCE_HEADER, nonce);
  // Next takes the nonce for its own scripts from here.
  headers.set('Content-Security-Policy', policy['Content-Security-Policy']);
  return NextResponse.next({ request: { headers }, headers: policy });
}

function canDecode(path: string): boolean {
  try {
    decodeURIComponent(path);
    return true;
  } catch {
    return false;
  }
}

// Never the API: Next holds the body of each request that passes through here in memory.
export const config = { matcher: '/((?!api/|_next/).*)' };
