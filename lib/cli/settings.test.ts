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
