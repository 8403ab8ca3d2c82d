export interface Credentials {
  email: string;
  password: string;
}

/** Signs in through next-auth as the sign-in page does, and returns the `Cookie` header. */
export async function sessionCookie(
  url: string,
  { email, password }: Credentials,
): Promise<string> {
  const csrf = await fetch(`${url}/api/auth/csrf`);
  const { csrfToken }: { csrfToken: string } = await csrf.json();
  const reply = await fetch(`${url}/api/auth/callback/credentials`, {
    method: 'POST',
    headers: { cookie: cookiesOf(csrf), origin: url },
    body: new URLSearchParams({ csrfToken, email, password, json: 'true' }),
    redirect: 'manual',
  });
  const cookie = cookiesOf(reply);
  if (!cookie.includes('session-token')) {
    throw new Error(`${email} could not sign in: ${reply.status} ${await reply.text()}`);
  }
  return cookie;
}

function cookiesOf(response: Response): string {
  return response.headers
    .getSetCookie()
    .map((cookie) => cookie.split(';')[0])
    .join('; ');
}
