import path from 'node:path';
import { expect, test } from 'vitest';
import { demoSettings, readSettings } from './settings';

test('an empty variable counts as unset', () => {
  const empty = { HOLDPOINT_DATA: '', DATABASE_URL: '', HOLDPOINT_SECRET: '', HOLDPOINT_URL: '' };
  expect(readSettings(empty)).toEqual({
    storage: { kind: 'embedded', folder: path.resolve('.holdpoint'), secret: null },
    publicUrl: null,
    demo: false,
    privateNetworks: [],
  });
});

test.each([
  'postgres://db.example.com/desk',
  'postgresql://ada:p%40ss@db.example.com:5433/desk?sslmode=verify-full',
  'postgresql://ada@/desk?host=/var/run/postgresql',
])('accepts %s', (url) => {
  const { storage } = readSettings({ DATABASE_URL: url, HOLDPOINT_SECRET: 'secret' });
  expect(storage).toEqual({ kind: 'postgres', url, secret: 'secret' });
});

test.each([
  [{ DATABASE_URL: 'postgres://db.example.com/desk' }, 'needs HOLDPOINT_SECRET'],
  [{ DATABASE_URL: 'file:./dev.db' }, 'DATABASE_URL must look like'],
  [{ DATABASE_URL: 'postgres://ada:pa#ss@db.example.com/desk' }, 'percent-encoded'],
  [{ HOLDPOINT_URL: 'desk.example.com' }, 'HOLDPOINT_URL must be'],
  [{ HOLDPOINT_URL: 'https://example.com/desk' }, 'without a path'],
])('refuses %o', (env, message) => {
  expect(() => readSettings(env)).toThrow(message);
});

test('the public address loses its trailing slash', () => {
  const { publicUrl } = readSettings({ HOLDPOINT_URL: 'https://desk.example.com/' });
  expect(publicUrl).toBe('https://desk.example.com');
});

test("the demo takes nothing of the real desk's but the place for its folder", () => {
  const env = {
    HOLDPOINT_DATA: '/srv/desk',
    DATABASE_URL: 'postgres://db.example.com/desk',
    HOLDPOINT_SECRET: 'secret',
    HOLDPOINT_URL: 'https://desk.example.com',
  };
  expect(demoSettings(env)).toEqual({
    storage: { kind: 'embedded', folder: '/srv/desk/demo', secret: null },
    publicUrl: null,
    demo: true,
    privateNetworks: [],
  });
});

test('private networks are a list, and a slip in it is named', () => {
  const read = (list) => readSettings({ HOLDPOINT_PRIVATE_NETWORKS: list }).privateNetworks;
  expect(read(' 10.0.0.0/8, fd00::/8 ')).toEqual(['10.0.0.0/8', 'fd00::/8']);
  expect(() => read('10.0.0.0/8,intranet')).toThrow('"intranet" is not one');
});

const provider = {
  HOLDPOINT_OIDC_ISSUER: 'https://login.example.com/',
  HOLDPOINT_OIDC_CLIENT_ID: 'desk',
  HOLDPOINT_OIDC_CLIENT_SECRET: 's',
};

test.each([
  'admin=Desk Admins;owner=cn=data,ou=groups',
  ' Admin = Desk Admins , owner=cn=data,ou=groups; ',
  'admin=Desk Admins\r\nowner=cn=data,ou=groups\r\n',
])('reads the roles of %j', (HOLDPOINT_OIDC_ROLES) => {
  expect(readSettings({ ...provider, HOLDPOINT_OIDC_ROLES }).singleSignOn).toMatchObject({
    issuer: 'https://login.example.com',
    roles: [
      { role: 'admin', group: 'Desk Admins' },
      { role: 'owner', group: 'cn=data,ou=groups' },
    ],
  });
});

test.each([
  [{ HOLDPOINT_PASSWORDS: 'off' }, 'Without passwords, signing in takes'],
  [{ HOLDPOINT_PASSWORDS: 'of' }, 'on or off'],
  [{ ...provider, HOLDPOINT_OIDC_CLIENT_SECRET: '' }, 'Single sign-on takes'],
  [{ ...provider, HOLDPOINT_OIDC_ISSUER: 'http://login.example.com' }, 'https address'],
  [{ ...provider, HOLDPOINT_OIDC_ROLES: 'boss=a' }, '"boss=a" does not'],
  [{ HOLDPOINT_KEY_RATE: '0' }, 'whole number'],
  [{ HOLDPOINT_LOG_LEVEL: 'loud' }, 'one of debug'],
])('refuses %o', (env, message) => {
  expect(() => readSettings(env)).toThrow(message);
});
