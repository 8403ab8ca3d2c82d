import { createHash } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { DAY, later, MINUTE } from '@/lib/core/time';
import { forgetUnusedAttachments } from '@/lib/records/attachments';
import { writeRecord } from '@/lib/records/write-record';
import { newRecord } from '@/lib/sources/record-schema';
import { balanced, declareCutover, exception, Move, ok, type Team } from '../fixtures/migration';
import { holdpoint } from '../support/processes';
import { removeFolder, temporaryFolder } from '../support/storage';
import { setUpDesk, type TestPerson } from '../support/vitest';

const desk = setUpDesk();
let team: Team;
let deputy: TestPerson;
beforeAll(async () => {
  team = await declareCutover(desk);
  deputy = await desk.person('owner');
  await ok(
    team.admin.put('/domains/data-integrity', {
      owners: [team.owner.email],
      deputies: [deputy.email],
    }),
  );
});

const sheet = new TextEncoder().encode('cohort,difference\nA,0.00\n');

it('lists what needs a signature before anyone asks, until it is signed or has served', async () => {
  const move = await Move.ready(team, []);
  const due = async (person = team.owner) =>
    (await ok(person.get(`/records?needs=signature&owner=me&case=${move.case}`))).items;
  expect(await due()).toMatchObject([{ scope: 'A', hold: null }, { scope: 'B' }]);
  expect(await due(team.launchOwner)).toEqual([]);
  expect((await team.owner.get('/overview')).body.signatures).toEqual({ mine: 2 });

  const first = await ok(deputy.get(`/records?needs=signature&case=${move.case}&limit=1`));
  const next = await ok(
    deputy.get(`/records?needs=signature&case=${move.case}&cursor=${first.nextCursor}`),
  );
  expect(next).toMatchObject({ items: [{ scope: 'B' }], nextCursor: null });

  await move.reconcile('A', 13, balanced, team.owner);
  expect(await due()).toMatchObject([{ scope: 'B' }]);
  for (const record of await due(deputy)) await ok(move.sign(record, deputy));
  expect(await due(deputy)).toEqual([]);
});

it('brings stale and soon-stale records to their owner, who verifies them again', async () => {
  const move = await Move.ready(team);
  const source = async () => (await team.launchOwner.get('/sources/launch-approval')).body;
  const push = (version, minutesAgo, key = move.case) =>
    writeRecord(
      desk.context({ actor: team.connector.actor, now: later(new Date(), -minutesAgo * MINUTE) }),
      {
        ...newRecord.parse({ case: key, version, state: 'clear' }),
        key: 'launch-approval',
      },
    );

  await push(1, 9 * 24 * 60, 'given-up');
  expect(await source()).toMatchObject({ condition: 'fresh' });
  const overtaken = await push(2, 50);
  expect(await source()).toMatchObject({ condition: 'soon_stale', soonStale: 1 });
  const { id } = await push(3, 61);
  expect(await source()).toMatchObject({ condition: 'stale', stale: 1, soonStale: 0 });
  expect((await team.launchOwner.get('/overview')).body.sources).toEqual({ ailing: 1, mine: 1 });
  expect((await move.check()).decision).toBe('unknown');

  const note = { note: 'Confirmed with the launch board.' };
  expect((await team.owner.post(`/records/${id}/verify`, note)).status).toBe(403);
  expect((await team.launchOwner.post(`/records/${overtaken.id}/verify`, note)).status).toBe(409);
  await ok(team.launchOwner.post(`/records/${id}/verify`, note));
  expect(await move.holds()).toEqual([]);
  expect((await move.authorize()).decision).toBe('allow');

  await ok(move.readBack('confirmed'));
  const data = { verifiedAt: later(new Date(), -DAY) };
  await desk.context().db.recordVersion.update({ where: { id }, data });
  expect(await source()).toMatchObject({ stale: 0 });
});

it('voids a mistaken version, which brings back the one before but not its receipt', async () => {
  const move = await Move.ready(team);
  const mistaken = await move.reconcile('A', 1300, exception);
  const voiding = [`/records/${mistaken.id}/void`, { reason: 'A slip for 13.' }] as const;
  expect((await deputy.post(...voiding)).status).toBe(403);
  await ok(team.owner.post(...voiding));
  expect((await move.check()).reasons).toMatchObject([{ code: 'receipt_required', scope: 'A' }]);
  expect(await move.reconcile('A', 1300, exception)).toMatchObject({ current: false });

  await ok(move.sign(await move.reconcile('A', 13, balanced)));
  expect((await move.check()).decision).toBe('allow');
  expect(await ok(deputy.get(`/records/${mistaken.id}`))).toMatchObject({
    asked: { voidReason: 'A slip for 13.' },
    record: { version: 13 },
    versions: [{ version: 1300 }, { version: 13 }, { version: 12 }],
  });
});

it('keeps the evidence that a record names under its digest, and no other upload', async () => {
  const move = await Move.ready(team);
  const { digest } = await ok(team.owner.post('/attachments', sheet));
  const unused = await ok(team.owner.post('/attachments', new Uint8Array([1, 2, 3])));
  expect(digest).toBe(`sha256:${createHash('sha256').update(sheet).digest('hex')}`);

  const attachments = [{ name: 'cohort A/v13.csv', digest }];
  const record = await move.reconcile(
    'A',
    13,
    { state: 'clear', content: { attachments } },
    team.owner,
  );
  expect(record.attachments).toEqual([{ ...attachments[0], size: sheet.length }]);
  await forgetUnusedAttachments(desk.context({ now: later(new Date(), 2 * DAY) }));

  const download = await deputy.get(`/records/${record.id}/attachments/cohort%20A%2Fv13.csv`);
  expect(download.body).toBe(new TextDecoder().decode(sheet));
  expect(download.headers.get('content-type')).toBe('application/octet-stream');

  const swapped = { attachments: [{ ...attachments[0], digest: unused.digest }] };
  const next = await move.reconcile('A', 14, { state: 'clear', content: swapped }, team.owner);
  expect(next).toMatchObject({
    attachments: [],
    warnings: [expect.stringContaining('not been uploaded')],
  });
  expect(next.digest).not.toBe(record.digest);
});

it('keeps nothing of a strict write that would have drawn a warning', async () => {
  const move = await Move.ready(team);
  const write = (record: object) =>
    team.owner.post('/sources/reconciliation/records?strict=true', {
      case: move.case,
      scope: 'A',
      ...exception,
      ...record,
    });
  const lost = { attachments: [{ name: 'books.xlsx', digest: `sha256:${'0'.repeat(64)}` }] };

  expect((await write({ version: 12 })).body.errors).toMatchObject([{ pointer: '/version' }]);
  expect((await write({ version: 11 })).body.errors).toMatchObject([{ pointer: '/version' }]);
  expect((await write({ version: 13, content: lost })).body.errors).toMatchObject([
    { pointer: '/content' },
  ]);
  expect((await move.check()).decision).toBe('allow');
  expect(await ok(write({ version: 13 }))).toMatchObject({ current: true, warnings: [] });
});

it('verifies a downloaded receipt with no desk, and refuses any change to it', async () => {
  const move = await Move.ready(team);
  const { id } = await ok(move.sign(await move.reconcile('A', 13, exception)));
  const file = await ok(team.owner.get(`/receipts/${id}/file`));
  const keys = await ok(desk.anonymous.get('/receipt-keys'));
  const folder = await temporaryFolder();
  onTestFinished(() => removeFolder(folder));

  let saved = 0;
  async function save(content) {
    const name = path.join(folder, `${++saved}.json`);
    await writeFile(
      name,
      typeof content === 'string' ? content : `\uFEFF${JSON.stringify(content, null, 2)}\r\n`,
    );
    return name;
  }
  const env = { HOLDPOINT_DATA: path.join(folder, 'none') };
  const verify = async (receipt, key?) =>
    holdpoint(['verify', await save(receipt), ...(key ? ['--key', await save(key)] : [])], { env })
      .exited;

  const good = await verify(file, keys);
  expect(good).toMatchObject({ code: 0, stdout: expect.stringContaining(`${id} verifies`) });
  expect(good.stdout).toContain('I checked this against the ledger.');
  expect((await desk.cli(['verify', await save(file)])).code).toBe(0);
  const erased = { ...file, payload: { salt: null, text: null } };
  expect((await verify(erased, keys.items[0].publicKey)).stdout).toContain('erased');

  const { message, payload, record } = file;
  for (const [receipt, key, words] of [
    [{ ...file, message: message.replace('"version":13', '"version":14') }, keys, 'it was changed'],
    [
      { ...file, payload: { ...payload, text: payload.text.replace('checked', 'skipped') } },
      keys,
      'statement',
    ],
    [{ ...file, record: { ...record, state: 'clear' } }, keys, 'its record'],
    [file, { items: [] }, 'another key'],
    [file, undefined, '--key'],
    [keys, file, 'not a receipt'],
  ]) {
    expect(await verify(receipt, key)).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining(words),
    });
  }
});
