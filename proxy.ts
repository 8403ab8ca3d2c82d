import { NextResponse, type NextRequest } from 'next/server';
import { ADDRESS_HEADER } from '@/components/access/return-address';

/** A layout cannot see its address, and needs it to bring a visitor back after signing in. */
export function proxy(request: NextRequest): NextResponse {
  const headers = new Headers(request.headers);
  headers.set(ADDRESS_HEADER, request.nextUrl.pathname + request.nextUrl.search);
  return NextResponse.next({ request: { headers } });
}

// Never the API: Next holds the body of each request that passes through here in memory.
export const config = { matcher: '/((?!api/|_next/).*)' };
