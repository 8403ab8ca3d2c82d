import { describe, expect, test } from 'vitest';
import { listKeys } from '@/lib/access/keys';
import { httpClient } from '../support/http-client';
import { holdpoint } from '../support/processes';
import { sessionCookie } from '../support/session';
import { setUpDesk } from '../support/vitest';
import { DataFolder, expectPlainFailure, withKey } from './data-folder';

describe('beside a running server', () => {
  const desk = setUpDesk();

  test('key add prints the key alone, with the limits it was given', async () => {
    const limits = ['--source', 'ledger', '--source', 'crm'];
    const outcome = await desk.cli(['key', 'add', 'Ledger', '--role', 'connector', ...limits]);
    expect(outcome).toEqual({ code: 0, stdout: expect.stringMatching(/^\S+\n$/), stderr: '' });

    const { body } = await withKey(desk.server, outcome.stdout.trim()).get('/me');
    expect(body).toMatchObject({ name: 'Ledger', roles: ['connector'] });
    const { items } = await listKeys(desk.context(), { limit: 1 });
    expect(items).toMatchObject([{ sources: ['ledger', 'crm'], domains: [], actions: [] }]);
  });

  test('user add takes the password from stdin, less the line break', async () => {
    const [email, password] = ['ada@example.com', ' spaces and ünïcode count '];
    const options = ['--role', 'admin,reviewer', '--name', 'Ada', '--password-stdin'];
    const outcome = await desk.cli(['user', 'add', email, ...options], { stdin: `${password}\n` });
    expect(outcome).toMatchObject({ code: 0, stdout: '' });

    const cookie = await sessionCookie(desk.url, { email, password });
    const { body } = await httpClient(desk.url, { cookie }).get('/people');
    expect(body).toMatchObject({ items: [{ email, name: 'Ada', roles: ['admin', 'reviewer'] }] });
  });

  test('user add without a password prints an invitation, and only once', async () => {
    const add = ['user', 'add', 'grace@example.com', '--role', 'owner'];
    const { stdout } = await desk.cli(add);
    expect(new URL(stdout).origin).toBe(desk.url);
    expectPlainFailure(await desk.cli(add), 'grace@example.com');
  });

  test.each([
    [['user', 'add', 'not-an-address', '--role', 'admin'], 'email:'],
    [['user', 'add', 'x@example.com', '--role', 'admin,king'], 'supervisor'],
    [['user', 'add', 'x@example.com', '--role', 'admin', '--password-stdin'], 'password:'],
    [['user', 'add', 'x@example.com'], '--role'],
    [['key', 'add', 'Bot', '--role', 'king'], 'connector'],
    [['key', 'add', '', '--role', 'agent'], 'name:'],
    [['nonsense'], 'unknown command'],
  ])('refuses %j', async (args, message) => {
    expectPlainFailure(await desk.cli(args), message);
  });
});

test('commands launched together on a new folder all take effect', async () => {
  const folder = await DataFolder.unborn();
  const invite = (n: number): string[] => ['user', 'add', `p${n}@example.com`, '--role', 'owner'];
  const [keys, invitations] = await Promise.all([
    Promise.all([1, 2, 3, 4].map((n) => folder.addKey('admin', `Key ${n}`))),
    Promise.all([1, 2].map((n) => folder.run(invite(n)))),
  ]);
  expect(invitations).toMatchObject([{ code: 0 }, { code: 0 }]);
  expect(folder.isClosed()).toBe(true);

  const server = await folder.serve();
  for (const key of keys) expect((await withKey(server, key).get('/me')).status).toBe(200);
  for (const n of [1, 2]) expectPlainFailure(await folder.run(invite(n)), 'already on this desk');
  const { stdout } = await folder.run(invite(3));
  expect(new URL(stdout).origin).toBe(server.url);
});

test.each([
  [[], ['start', 'demo', 'user', 'key', 'HOLDPOINT_DATA']],
  [['start'], ['--port', '--host']],
  [
    ['user', 'add'],
    ['--role', '--password-stdin', 'qa_lead'],
  ],
  [
    ['key', 'add'],
    ['--domain', '--source', '--action', 'connector'],
  ],
])('%j --help names its choices', async (command, words) => {
  const { code, stdout } = await holdpoint([...command, '--help']).exited;
  expect(code).toBe(0);
  for (const word of words) expect(stdout).toContain(word);
});
