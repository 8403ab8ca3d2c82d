import { expect, it } from 'vitest';
import { issueSetupLink } from '@/lib/access/issue-link';
import { hasAdmin } from '@/lib/access/person';
import { signInWithPassword } from '@/lib/access/sign-in';
import { sessionCookie } from '../support/session';
import { httpClient } from '../support/http-client';
import { setUpDesk } from '../support/vitest';

const desk = setUpDesk();
const password = 'a long enough password';

it('makes one first admin from links used at once, and keeps one when two remove each other', async () => {
  const links = [await issueSetupLink(desk.context()), await issueSetupLink(desk.context())];
  const replies = await Promise.all(
    [...links, ...links].map((url, index) =>
      desk.anonymous.post(`/links/${url.split('/').at(-1)}`, {
        email: `${index}@example.com`,
        password,
      }),
    ),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 404, 404, 404]);
  expect(await issueSetupLink(desk.context())).toBeNull();

  const { id, email } = replies.find(({ status }) => status === 200).body;
  const cookie = await sessionCookie(desk.url, { email, password });
  const first = httpClient(desk.url, { cookie, origin: desk.url });
  const second = await desk.person('admin');
  await Promise.all([
    first.patch(`/people/${second.id}`, { disabled: true }),
    second.patch(`/people/${id}`, { disabled: true }),
  ]);
  expect(await hasAdmin(desk.context())).toBe(true);
});

it('checks only five of twenty passwords guessed at once', async () => {
  const ctx = desk.context();
  const guesses = await Promise.allSettled(
    Array.from({ length: 20 }, () => signInWithPassword(ctx, { email: 'x@example.com', password })),
  );
  expect(guesses.filter(({ status }) => status === 'fulfilled')).toHaveLength(5);
});
