import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { Webhook } from 'standardwebhooks';
import { beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { findDeskTables } from '@/lib/backup/desk-tables';
import { sealedColumns } from '@/lib/backup/reseal';
import { readSettings } from '@/lib/cli/settings';
import { openDesk } from '@/lib/cli/with-desk';
import { migrate, readMigrations } from '@/lib/db/migrate';
import { withClient } from '@/lib/db/with-client';
import { DataFolder, expectPlainFailure } from '../cli/data-folder';
import { extraction, send } from '../fixtures/documents';
import { declareCutover, Move, ok } from '../fixtures/migration';
import { wholeCase } from '../fixtures/whole-case';
import { startDesk } from '../support/desk';
import { everyRow } from '../support/every-row';
import { httpClient } from '../support/http-client';
import { holdpoint } from '../support/processes';
import { startReceiver } from '../support/receivers';
import {
  freshDatabase,
  freshFolder,
  removeFolder,
  temporaryFolder,
  testDatabaseUrl,
} from '../support/storage';

let desk, team, folder, file, secret, receiver, subscription, backedUp;

beforeAll(async () => {
  folder = await temporaryFolder();
  file = path.join(folder, 'desk.backup');
  desk = await startDesk({ storage: await freshFolder() });
  secret = desk.context().secret;
  team = await declareCutover(desk);
  receiver = await startReceiver();
  subscription = await ok(
    team.admin.post('/subscriptions', {
      name: 'Later',
      url: receiver.url,
      eventTypes: ['case.ticket_set'],
    }),
  );
  await wholeCase(desk, team, 'zelda');
  await ok(
    team.admin.put('/sources/fetched', {
      domain: 'launch',
      url: `${receiver.url}/{case}`,
      credential: 'Bearer sesame',
    }),
  );
  const awkward = ['', ' ', 'NULL', '(a,"b")\\', '{x}\n\t', '🙂\u2028'];
  await send(
    team.agent,
    extraction('awkward', 'bill', {
      flags: ['a,"b"'],
      fields: awkward.map((value, n) => ({
        name: `f${n}`,
        value,
        confidence: 0.1 + (0.2 * n) / 3,
      })),
    }),
  );
  await vi.waitUntil(
    () => desk.context().db.delivery.count({ where: { status: 'delivered' } }),
    30_000,
  );

  backedUp = await desk.cli(['backup', file]);
  return async () => {
    receiver.close();
    await desk.stop();
    await removeFolder(folder);
  };
});

const run = (args: string[], env) => holdpoint(args, { env }).exited;

/** Without what the secret seals, and what timers move. */
async function contentsOf(env) {
  const { desk, close } = await openDesk(readSettings(env), 'command');
  const {
    AccessLink,
    Session,
    SavedResponse,
    DeskKey,
    Subscription,
    Source,
    ReviewTally,
    SearchProgress,
    ...tables
  } = await everyRow(desk.db).finally(close);
  return tables;
}

async function emptyDatabase() {
  const { env, remove } = await freshDatabase(testDatabaseUrl);
  onTestFinished(remove);
  return env;
}

test('a backup is private, holds no secret, and says to keep it', () => {
  expect(backedUp).toEqual({
    code: 0,
    stderr: '',
    stdout: expect.stringMatching(/Keep the secret too \(.*secret\)/),
  });
  expect(statSync(file).mode & 0o777).toBe(0o600);
  for (const text of [secret, 'sesame', subscription.secret, team.agent.token])
    expect(gunzipSync(readFileSync(file)).includes(text)).toBe(false);
  expect(readdirSync(desk.env.HOLDPOINT_DATA).filter((name) => name.startsWith('copy'))).toEqual(
    [],
  );
});

test.skipIf(!testDatabaseUrl)(
  'a desk moves to a server and back, each time under a new secret, and works as before',
  async () => {
    const server = await emptyDatabase();
    expect(await run(['restore', file], { ...server, HOLDPOINT_OLD_SECRET: secret })).toMatchObject(
      { code: 0, stderr: '' },
    );
    const second = path.join(folder, 'second.backup');
    expect((await run(['backup', second], server)).stdout).toContain(
      'Keep the secret too (HOLDPOINT_SECRET)',
    );
    const home = await DataFolder.unborn();
    expect(
      await home.run(['restore', second], {
        env: { HOLDPOINT_OLD_SECRET: server.HOLDPOINT_SECRET },
      }),
    ).toMatchObject({ code: 0, stderr: '' });

    const { url } = await home.serve();
    const original = await contentsOf(desk.env);
    expect(await contentsOf(server)).toEqual(original);
    expect(await contentsOf({ HOLDPOINT_DATA: home.path })).toEqual(original);

    const agent = httpClient(url, { authorization: `Bearer ${team.agent.token}` });
    expect((await agent.get('/documents/zelda-1/file')).body).toContain('Page of zelda');
    await send(agent, extraction('newer', 'bill'));
    await ok(agent.put('/cases/c/ticket', { url: 'https://help.example/1' }));
    await expect.poll(() => receiver.requests).toHaveLength(2);
    new Webhook(subscription.secret).verify(
      receiver.requests[1].body,
      receiver.requests[1].headers,
    );
    await agent.get('/sources/fetched/records/c');
    expect(receiver.requests.at(-1).headers.authorization).toBe('Bearer sesame');

    const keys = path.join(folder, 'keys.json');
    const log = path.join(folder, 'log.jsonl');
    writeFileSync(keys, JSON.stringify(await ok(agent.get('/receipt-keys'))));
    const auditor = httpClient(url, { authorization: `Bearer ${await home.addKey('auditor')}` });
    writeFileSync(log, await ok(auditor.get('/exports/events.jsonl')));
    const [head] = /\d+:[\da-f]{64}/.exec(backedUp.stdout);
    expect((await home.run(['verify', log, '--key', keys, '--head', head])).stdout).toMatch(
      /^The export verifies: \d+ events and 1 receipt\./,
    );
    expect(
      (await ok(auditor.get('/receipt-keys'))).items,
      'the signing key is the same',
    ).toHaveLength(1);
  },
);

test('restore changes nothing for a cut-off, damaged or newer backup, or without its secret', async () => {
  const bytes = readFileSync(file);
  const lines = gunzipSync(bytes).toString();
  const target = await DataFolder.unborn();
  const broken = path.join(folder, 'broken');
  for (const [content, words] of [
    [bytes.subarray(0, -5), 'cut off'],
    [gzipSync(lines.slice(0, lines.lastIndexOf('{"table"'))), 'cut off'],
    [Buffer.from(bytes).fill(0, 5000, 5004), 'damaged'],
    [
      gzipSync(lines.replace('"migrations":[', '$&{"name":"29990101_later","checksum":""},')),
      'newer version',
    ],
    [bytes, 'HOLDPOINT_OLD_SECRET'],
  ]) {
    writeFileSync(broken, content);
    expectPlainFailure(await target.run(['restore', broken]), words);
    expect(existsSync(target.path)).toBe(false);
  }
  expectPlainFailure(await target.run(['backup', broken]), 'There is no desk');
  expectPlainFailure(await desk.cli(['restore', file]), 'already running');
});

test('without its secret a desk comes back with its keys and receipts, and is not overwritten', async () => {
  const target = await DataFolder.migrated();
  expect((await target.run(['restore', file, '--lost-secret'])).stdout).toContain(
    'credentials are gone',
  );
  const { desk: held, close } = await openDesk(
    readSettings({ HOLDPOINT_DATA: target.path }),
    'command',
  );
  onTestFinished(close);
  expectPlainFailure(await target.run(['restore', file, '--lost-secret']), 'never overwrites');
  expect((await target.run(['verify'])).stdout).toContain('and 1 receipt.');
  expect([
    await held.db.subscription.count(),
    await held.db.apiKey.count({ where: { id: team.agent.id } }),
  ]).toEqual([0, 1]);
});

test.skipIf(!testDatabaseUrl)(
  'an earlier release’s desk is backed up as it is, and migrated when it is restored',
  async () => {
    const release = '20261225190324_document_origin';
    const read = (name) =>
      readFileSync(path.join(import.meta.dirname, '../fixtures/stored', release, name), 'utf8');
    const { secret: HOLDPOINT_SECRET } = JSON.parse(read('answers.json'));
    const [old, target] = [{ ...(await emptyDatabase()), HOLDPOINT_SECRET }, await emptyDatabase()];
    const released = readMigrations().filter(({ name }) => name <= release);
    await withClient(old.DATABASE_URL, (client) =>
      migrate(client, released).then(() => client.query(read('rows.sql'))),
    );

    const backup = path.join(folder, 'old.backup');
    expect((await run(['backup', backup], old)).code).toBe(0);
    expect(await withClient(old.DATABASE_URL, (client) => migrate(client, released))).toEqual([]);
    expect(
      (await run(['restore', backup], { ...target, HOLDPOINT_OLD_SECRET: HOLDPOINT_SECRET }))
        .stderr,
    ).toBe('');
    expect((await run(['verify'], target)).stdout).toContain('The log verifies');

    await withClient(target.DATABASE_URL, async (client) => {
      const { rows } = await client.query(
        `SELECT table_name::text AS table, column_name::text AS column FROM information_schema.columns WHERE table_schema = 'public' AND table_name <> '_prisma_migrations'`,
      );
      expect(
        new Set(await findDeskTables(client, readMigrations())),
        'backups take every table',
      ).toEqual(new Set(rows.map(({ table }) => table)));
      const sealed = rows.filter(
        ({ table, column }) => column.startsWith('sealed') && table !== 'SavedResponse',
      );
      expect(
        new Set(sealedColumns.map(({ table, column }) => ({ table, column }))),
        'restore reseals every column',
      ).toEqual(new Set(sealed));
      await client.query(
        `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at) VALUES ('x', '', '29990101_later', now())`,
      );
    });
    for (const args of [['restore', backup, '--lost-secret'], ['backup', backup], ['verify']])
      expectPlainFailure(await run(args, target), 'does not know');
  },
);

test.each(['embedded', ...(testDatabaseUrl ? ['PostgreSQL'] : [])])(
  'a backup of a busy desk (%s) is of one moment',
  async (kind) => {
    const busy = kind === 'embedded' ? desk : await startDesk();
    const mover = kind === 'embedded' ? team : await declareCutover(busy);
    let isOver = false;
    const writing = Promise.all(
      [1, 2].map(async () => {
        while (!isOver) await Move.ready(mover, ['A']);
      }),
    );
    const snapshot = path.join(folder, `${kind}.backup`);
    await busy.cli(['backup', snapshot]);
    isOver = true;
    await writing;
    if (busy !== desk) await busy.stop();

    // Restoring checks every foreign key, and verifying that the log's head and receipts agree with it.
    const check = kind === 'embedded' ? ['verify', snapshot] : ['verify'];
    const env = kind === 'embedded' ? {} : await emptyDatabase();
    if (kind !== 'embedded') await run(['restore', snapshot, '--lost-secret'], env);
    expect(await run(check, env)).toMatchObject({
      stderr: '',
      stdout: expect.stringContaining('log verifies'),
    });
  },
);
