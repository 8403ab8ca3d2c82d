import { beforeAll, describe, expect, it } from 'vitest';
import { readLink } from '@/lib/access/accept-link';
import { identifyPerson } from '@/lib/access/identify';
import { signInWithPassword } from '@/lib/access/sign-in';
import { DAY, later, SECOND } from '@/lib/core/time';
import { httpClient } from '../support/http-client';
import { sessionCookie } from '../support/session';
import { setUpDesk } from '../support/vitest';

const desk = setUpDesk();
const password = 'another long password';
let admin;

const tokenOf = (url) => url.split('/').at(-1);
const at = (offset) => desk.context({ now: later(new Date(), offset) });

async function authPost(person, path, fields = {}) {
  const csrf = await person.fetch('/api/auth/csrf');
  const cookie = [person.cookie, ...csrf.headers.getSetCookie().map((each) => each.split(';')[0])];
  return person.fetch(`/api/auth/${path}`, {
    method: 'POST',
    headers: { cookie: cookie.filter(Boolean).join('; ') },
    body: new URLSearchParams({ ...(await csrf.json()), ...fields, json: 'true' }),
  });
}

beforeAll(async () => {
  admin = await desk.person('admin');
});

describe('links', () => {
  it('invite a person once, whatever the case of their address', async () => {
    const invited = await admin.post('/people', { email: ' Ines@Example.com', roles: ['owner'] });
    const path = `/links/${tokenOf(invited.body.link.url)}`;

    expect((await desk.anonymous.post(path, { password: 'short' })).status).toBe(422);
    const accepted = await desk.anonymous.post(path, { password, name: 'Ines', roles: ['admin'] });
    expect(accepted.body).toMatchObject({ name: 'Ines', roles: ['owner'], status: 'active' });
    expect((await desk.anonymous.post(path, { password })).status).toBe(404);
    await expect(
      sessionCookie(desk.url, { email: 'INES@example.com', password }),
    ).resolves.toBeTruthy();
    expect(
      (await admin.post('/people', { email: 'ines@example.com', roles: ['owner'] })).status,
    ).toBe(409);
  });

  it('reset a password, which ends the sessions and the earlier link', async () => {
    const person = await desk.person('reviewer');
    const issue = async () => tokenOf((await admin.post(`/people/${person.id}/links`)).body.url);
    const [earlier, token] = [await issue(), await issue()];

    expect((await desk.anonymous.get(`/links/${earlier}`)).status).toBe(404);
    await expect(readLink(at(DAY + SECOND), { token })).rejects.toThrow('expired');
    await desk.anonymous.post(`/links/${token}`, { password });
    expect((await person.get('/me')).status).toBe(401);
    await expect(sessionCookie(desk.url, person)).rejects.toThrow();
  });
});

describe('a person', () => {
  it('who is locked out gets a link from the command line', async () => {
    const { email } = await desk.person('auditor');
    const { stdout } = await desk.cli(['user', 'link', email.toUpperCase()]);

    const { body } = await desk.anonymous.get(`/links/${tokenOf(stdout.trim())}`);
    expect(body).toMatchObject({ kind: 'reset', email });
  });

  it('has new roles, or is out, on the next request', async () => {
    const person = await desk.person('reviewer');
    expect((await person.get('/escalations')).status).toBe(403);

    await admin.patch(`/people/${person.id}`, { roles: ['supervisor'] });
    expect((await person.get('/escalations')).status).toBe(200);

    await admin.patch(`/people/${person.id}`, { disabled: true });
    expect((await person.get('/escalations')).status).toBe(401);
    await expect(sessionCookie(desk.url, person)).rejects.toThrow();

    await admin.patch(`/people/${person.id}`, { disabled: false });
    expect((await person.get('/escalations')).status).toBe(401);
    await expect(sessionCookie(desk.url, person)).resolves.toBeTruthy();
  });

  it('cannot remove the last admin', async () => {
    for (const change of [{ disabled: true }, { roles: ['auditor'] }]) {
      expect((await admin.patch(`/people/${admin.id}`, change)).status).toBe(409);
    }
    expect((await admin.get('/me')).body.roles).toEqual(['admin']);
  });

  it('cannot use a cookie again after signing out', async () => {
    const person = await desk.person('reviewer');
    await authPost(person, 'signout');
    expect((await person.get('/me')).status).toBe(401);
  });

  it('is signed in for two weeks', async () => {
    const { sessionId } = await signInWithPassword(desk.context(), admin);
    expect(await identifyPerson(at(13 * DAY), sessionId)).toMatchObject({ id: admin.id });
    expect(await identifyPerson(at(15 * DAY), sessionId)).toBeNull();
  });

  it('changes their password by giving the current one', async () => {
    const person = await desk.person('reviewer');
    const change = (current) => person.put('/me/password', { current, password });

    expect((await change('a guess')).status).toBe(422);
    expect((await change(person.password)).status).toBe(200);
    await expect(sessionCookie(desk.url, { ...person, password })).resolves.toBeTruthy();
  });

  it('has no one-click sign-in outside the demo', async () => {
    await desk.person('owner', { email: 'owner@demo.example' });
    const reply = await authPost(desk.anonymous, 'callback/demo', { role: 'owner' });
    expect(reply.headers.getSetCookie().join()).not.toContain('session-token');
  });
});

describe('wrong passwords', () => {
  it.each(['known', 'unknown'])('pause a %s address for longer and longer', async (kind) => {
    const email = `${kind}@example.com`;
    if (kind === 'known') await desk.person('reviewer', { email });
    const start = desk.context();
    const guess = (seconds) =>
      signInWithPassword(
        { ...start, now: later(start.now, seconds * SECOND) },
        { email, password },
      );

    for (let attempt = 0; attempt < 5; attempt++) expect(await guess(0)).toBeNull();
    await expect(guess(1)).rejects.toThrow('Try again in 29 seconds');
    expect(await guess(30)).toBeNull();
    await expect(guess(31)).rejects.toThrow('Try again in 59 seconds');
  });

  it('keep out the right one too, until the pause is over', async () => {
    const person = await desk.person('reviewer');
    for (let attempt = 0; attempt < 5; attempt++) {
      await signInWithPassword(desk.context(), { ...person, password });
    }

    await expect(sessionCookie(desk.url, person)).rejects.toThrow('Too%20many');
    expect(await signInWithPassword(at(31 * SECOND), person)).toMatchObject({
      email: person.email,
    });
  });
});

describe('a key', () => {
  it('is shown once, stored nowhere, and out as soon as it is revoked', async () => {
    const headers = { 'Idempotency-Key': 'make-a-key' };
    const { key, token } = (await admin.post('/keys', { name: 'bot', role: 'agent' }, headers))
      .body;
    const bot = httpClient(desk.url, { authorization: `Bearer ${token}` });
    expect((await bot.get('/me')).body).toMatchObject({ kind: 'key', name: 'bot' });

    const { db } = desk.context();
    const everywhere = [
      await db.apiKey.findMany(),
      await db.payload.findMany(),
      await db.savedResponse.findMany(),
      (await admin.get('/keys')).body,
    ];
    expect(JSON.stringify(everywhere)).not.toContain(token);

    await admin.post(`/keys/${key.id}/revoke`);
    expect((await bot.get('/me')).status).toBe(401);
  });

  it('gets nothing from a long poll that was open when it was revoked', async () => {
    const [leaked, other] = [await desk.key('agent'), await desk.key('agent')];
    const { nextCursor } = (await other.get('/events?after=latest')).body;
    const waiting = leaked.get(`/events?after=${nextCursor}&wait=60`);
    const lastUse = () => desk.context().db.apiKey.findUnique({ where: { id: leaked.id } });
    await expect.poll(async () => (await lastUse()).lastUsedAt).not.toBeNull();

    await admin.post(`/keys/${leaked.id}/revoke`);
    await other.post('/escalations', { case: 'private', trigger: 'no_progress' });
    expect((await waiting).status).toBe(401);
  });

  it('takes no scope that would not limit it', async () => {
    const { body } = await admin.post('/keys', { name: 'bot', role: 'agent', actions: ['refund'] });
    expect(body).toMatchObject({ status: 422, errors: [{ pointer: '/actions' }] });
  });

  it('that is wrong does not fall back on a cookie', async () => {
    expect((await admin.get('/me', undefined, { authorization: 'Bearer hp_no' })).status).toBe(401);
  });
});
