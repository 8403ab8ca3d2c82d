import NextAuth from 'next-auth/next';
import { NextRequest } from 'next/server';
import { HoldpointError } from '@/lib/core/error';
import { authOptions } from '@/lib/server/auth-options';
import { visitorContext } from '@/lib/server/visitor-context';
import { problemResponse } from './problem';
import { decodeJson, readBytes } from './read-body';

const FORM_BYTES = 1024 * 1024;

interface AuthRoute {
  params: Promise<{ nextauth: string[] }>;
}

/** Hands a request to next-auth, which by itself reads a body of any size and trusts its shape. */
export async function handleAuth(request: NextRequest, route: AuthRoute): Promise<Response> {
  // Anyone could write to the server's log through this one.
  if ((await route.params).nextauth[0] === '_log') return new Response(null, { status: 204 });

  try {
    const options = authOptions(visitorContext(request.headers), request.headers.get('host'));
    const checked = request.method === 'POST' ? await asForm(request) : request;
    const response = (await NextAuth(checked, route, options)) as Response;
    if (response.status !== 500) return response;

    // Its answer to a provider or a callbackUrl that it does not know.
    throw new HoldpointError('invalid', 'This sign-in request is not valid. Start at /sign-in.');
  } catch (error) {
    return problemResponse(error);
  }
}

async function asForm(request: NextRequest): Promise<NextRequest> {
  const bytes = await readBytes(request, FORM_BYTES);
  const headers = new Headers(request.headers);
  const body = headers.get('content-type')?.includes('application/json')
    ? Object.entries(decodeJson(bytes) ?? {}).filter(([, value]) => typeof value === 'string')
    : bytes.toString();
  headers.set('content-type', 'application/x-www-form-urlencoded');
  return new NextRequest(request.url, { method: 'POST', headers, body: new URLSearchParams(body) });
}
